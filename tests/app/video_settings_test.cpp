#include "content/visuals/stage_visuals.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {
namespace {

TEST(VideoSettings, TheMenuChangesThemAndTheyAreRemembered) {
  MemoryStorage storage;
  HeadlessGame game(storage, {.stage = "pad-gravel"});
  game.app.menu_context().displays = {"Left", "Right"};
  game.key("escape");
  game.choose({"Options", "Video"});
  game.adjust("Render scale", -2);
  game.adjust("Vsync", 1);
  game.adjust("Frame cap", 3);
  game.adjust("Screen", 1);

  HeadlessGame later(storage, {.stage = "pad-gravel"});
  const ui::Settings& settings = later.app.menu_context().settings;
  EXPECT_EQ(later.app.render_scale_percent(), 75);
  EXPECT_FALSE(settings.vsync);
  EXPECT_EQ(settings.frame_cap, 60);
  EXPECT_EQ(settings.display, 2);
}

TEST(VideoSettings, TheHudIsHeldToTheMiddleOfAWideScreen) {
  const auto hud_bounds = [](const std::string& width) {
    MemoryStorage storage;
    storage.files["settings.toml"] = fmt::format("[display]\nhud_width = \"{}\"\n", width);
    HeadlessGame game(storage, {.stage = "pad-gravel"});
    game.app.resize({5120, 1440});
    game->wait(4);
    content::CellBounds bounds;
    for (const gfx::DrawList& list : game.app.picture()) {
      for (const gfx::Vertex& vertex : list.overlay.vertices) bounds.include(vertex.position);
    }
    return bounds;
  };
  EXPECT_GT(hud_bounds("full").high.x, 5000);
  const content::CellBounds held = hud_bounds("16:9");
  EXPECT_GE(held.low.x, 1280);
  EXPECT_NEAR(held.high.x, 3840 - 60, 60);
}

}  // namespace
}  // namespace hairpin::app
