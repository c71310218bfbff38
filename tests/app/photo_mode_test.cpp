#include "sim/step.h"
#include "support/headless_game.h"
#include "support/testing.h"

namespace hairpin::app {

using testing::HasSubstr;

TEST(PhotoSettings, FollowTheThinLensAndFrameAlikeInAnyWindow) {
  const PhotoSettings lens{.focal_length_mm = 50, .f_number = 2};
  // At 5 m, 50 mm and f/2 blur the horizon to 0.2525 mm, on a sensor that is 20.25 mm high.
  EXPECT_NEAR(lens.lens(16.0F / 9, 5).far_blur, 0.2525 / 2 / 20.25, 1e-5);
  for (const float aspect : {16.0F / 9, 1.0F})
    EXPECT_NEAR(std::tan(lens.vertical_fov_rad(aspect) / 2) * aspect, 18.0 / 50, 1e-5);
  EXPECT_EQ(lens.vertical_fov_rad(3), lens.vertical_fov_rad(16.0F / 9));
}

class PhotoModeSlow : public testing::Test {
 protected:
  void open_in_a_pause() {
    game->hold(index_of(input::Key::up), true);
    game->wait(7);
    game->hold(index_of(input::Key::up), false);
    paused_hash = sim::state_hash(game.app.race()->state());
    game.key("escape");
    game.choose({"Photo mode"});
    ASSERT_EQ(game.page(), "photo");
  }
  const gfx::DrawList& view() { return game.app.picture().front(); }
  /// Stands in for the renderer, and notes what it was asked to draw.
  void develop() {
    game.app.take_photo([this](std::span<const gfx::DrawList> lists, glm::ivec2 size) {
      EXPECT_TRUE(lists.front().shows_world());
      EXPECT_TRUE(lists.front().overlay.batches.empty());
      EXPECT_EQ(lists.front().viewport.width, size.x);
      sizes.push_back(size);
      return gfx::Image::filled(4, 4, {});
    });
  }

  MemoryStorage storage;
  HeadlessGame game{storage, {.stage = "pad-gravel", .quality = gfx::Quality::medium}};
  std::uint64_t paused_hash = 0;
  std::vector<glm::ivec2> sizes;
};

TEST_F(PhotoModeSlow, ChangesThePictureAndLeavesThePausedRaceAsItWas) {
  open_in_a_pause();
  const gfx::Camera first = view().camera;
  const gfx::Lens first_lens = view().lens.value();
  EXPECT_EQ(first_lens.shutter_s, 0);
  game->hold(input::key_named("d").value(), true);
  game->wait(1);
  game->hold(input::key_named("d").value(), false);
  EXPECT_GT(glm::distance(view().camera.position, first.position), 3);
  game.adjust("Focal length", 5);
  game.adjust("Motion blur", 4);
  game.adjust("Hour", 48);
  game.adjust("Exposure", -4);
  EXPECT_LT(view().camera.vertical_fov_rad, first.vertical_fov_rad / 2);
  EXPECT_GT(view().lens->far_blur, 4 * first_lens.far_blur);
  EXPECT_FLOAT_EQ(view().lens->shutter_s, 1.0F / 60);
  EXPECT_EQ(view().lens->exposure_stops, -1);
  EXPECT_GT(view().environment.darkness, 0.9F);

  game.key("h");
  EXPECT_EQ(game.app.describe()["interface"], false);
  game->click({0.5F, 0.5F});
  EXPECT_EQ(game.app.describe()["interface"], true);
  game.key("escape");
  EXPECT_EQ(game.page(), "pause");
  EXPECT_FALSE(view().lens.has_value());
  EXPECT_EQ(view().environment.darkness, 0);
  EXPECT_EQ(sim::state_hash(game.app.race()->state()), paused_hash);
}

TEST_F(PhotoModeSlow, SavesEachPictureAtItsOwnSizeUnderANewNameOrAsADownload) {
  open_in_a_pause();
  develop();
  game.key("space");
  develop();
  game.adjust("Size", 2);
  game.choose({"Take the picture"});
  develop();
  EXPECT_THAT(sizes, testing::ElementsAre(glm::ivec2(1920, 1080), glm::ivec2(3840, 2160)));
  const std::vector<std::string> names = storage.list("photos");
  ASSERT_EQ(names.size(), 2);
  EXPECT_THAT(storage.read(names[0]).value(), testing::StartsWith("\x89PNG"));
  EXPECT_THAT(game.notices(), HasSubstr(names[0]));

  std::string downloaded;
  game.app.menu_context().download = [&](const std::string& name, auto) { downloaded = name; };
  game->press(input::PadButton::x);
  develop();
  EXPECT_THAT(downloaded, testing::EndsWith(".png"));
  EXPECT_EQ(storage.list("photos").size(), 2);
}

TEST_F(PhotoModeSlow, OpensFromAReplayAndReturnsToTheSameMoment) {
  game->wait(7);
  game.app.open_on_replay(std::make_shared<const game::Replay>(game.app.race()->replay()));
  game->wait(2);
  const Json time_s = game.app.describe()["time_s"];
  game.key("p");
  game->wait(1);
  EXPECT_EQ(game.page(), "photo");
  game.choose({"Leave"});
  game->wait(1);
  EXPECT_EQ(game.page(), "viewer");
  EXPECT_EQ(game.app.describe()["time_s"], time_s);
}

}  // namespace hairpin::app
