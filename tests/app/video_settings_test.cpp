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
  game.adjust("Render scale", 4);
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

TEST(VideoSettings, MotionBlurCanBeTurnedOffAlone) {
  MemoryStorage storage;
  HeadlessGame game(storage, {.stage = "pad-gravel"});
  game.key("escape");
  game.choose({"Options", "Video", "Effects"});
  game.adjust("Motion blur", 1);

  HeadlessGame later(storage, {.stage = "pad-gravel"});
  gfx::EffectChoices expected{};
  expected[index_of(gfx::Effect::motion_blur)] = gfx::EffectChoice::off;
  EXPECT_EQ(later.app.menu_context().settings.effects, expected);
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
