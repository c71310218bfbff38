#include <chrono>

#include "support/headless_game.h"
#include "support/mock_wheel.h"
#include "support/testing.h"

namespace hairpin::app {
namespace {

/// Plays the game with a mock wheel, whose motor turns it when nobody holds it.
class WheelPages : public testing::Test {
 protected:
  WheelPages() {
    rig.frame = [this] { ASSERT_TRUE(game.app.frame(std::chrono::milliseconds(20), rig.devices)); };
  }

  void press(input::Key key) {
    rig.devices.keys_pressed.set(index_of(key));
    rig.frame();
    rig.devices.keys_pressed.reset();
  }
  void run_wizard() {
    game.key("escape");
    game.choose({"Options", "Controls", "Wheel", "Set up"});
    for (const float position : {-0.5F, 0.2F}) rig.move(MockWheel::wheel, 0, position);
    press(input::Key::enter);
    rig.move(MockWheel::wheel, 0, 0);
    for (const std::size_t pedal : {0, 1, 2}) rig.press_pedal(pedal);
    game.choose({"Skip"});
    // In a menu, these two buttons would go back and confirm.
    for (const std::size_t paddle : {1, 0}) rig.tap(MockWheel::wheel, paddle);
    for (std::size_t gate = 0; gate < 7; ++gate) rig.tap(MockWheel::shifter, gate);
  }
  /// `motor` is how far the wheel turns in a frame at full force. Returns the page's verdict.
  std::string check_direction(float motor) {
    press(input::Key::enter);
    for (int frame = 0; frame < 400; ++frame) {
      for (const input::Feedback& felt : game.app.feedback())
        *rig.devices.controllers[MockWheel::wheel].axes[0] += felt.force * motor;
      rig.frame();
    }
    return game.app.describe()["heading"];
  }
  [[nodiscard]] const ui::Settings& settings() { return game.app.menu_context().settings; }

  MemoryStorage storage;
  HeadlessGame game{storage, {.stage = "pad-gravel"}};
  MockWheel rig;
};

TEST_F(WheelPages, TheWizardSavesTheWheelAtASafeStrengthAndTheSoftLockHoldsIt) {
  game.app.menu_context().change_settings([](ui::Settings& old) { old.force_percent = 100; });
  run_wizard();
  EXPECT_EQ(game.page(), "force-test");
  const ui::Settings saved =
      *game::Stored<ui::Settings>(storage, [](const std::string& text) { ADD_FAILURE() << text; });
  EXPECT_EQ(saved.bindings, settings().bindings);
  EXPECT_EQ(saved.bindings[0].wheel()->range_deg, 900);
  EXPECT_EQ(saved.force_percent, 30);

  game.app.menu_context().menus.close_all();
  rig.move(MockWheel::wheel, 0, 0.8F);
  const input::Feedback felt = game.app.feedback().at(0);
  EXPECT_EQ(felt.device, rig.devices.controllers[MockWheel::wheel].id);
  EXPECT_EQ(felt.lock_depth, 1);
  EXPECT_FLOAT_EQ(felt.lock_force, -0.3F);
}

TEST_F(WheelPages, TheForceTestCorrectsAReversedMotorOnce) {
  run_wizard();
  EXPECT_EQ(check_direction(0), "The wheel did not move");
  EXPECT_EQ(check_direction(0.05F), "The direction is right");
  EXPECT_FALSE(settings().reversed_force);
  EXPECT_EQ(check_direction(-0.05F), "The direction is corrected");
  EXPECT_EQ(check_direction(-0.05F), "The direction is right");
  EXPECT_TRUE(settings().reversed_force);
}

TEST_F(WheelPages, TheForceTestEndsWithItsPageAndIsNotFooledByAHand) {
  run_wizard();
  press(input::Key::enter);
  for (const float position : {-0.2F, -0.4F, -0.6F, -0.8F}) rig.move(MockWheel::wheel, 0, position);
  EXPECT_EQ(game.app.describe()["heading"], "The result is unclear");
  EXPECT_FALSE(settings().reversed_force);

  press(input::Key::enter);
  rig.frame();
  EXPECT_EQ(game.app.feedback().size(), 1);
  press(input::Key::escape);
  rig.frame();
  EXPECT_TRUE(game.app.feedback().empty());
}

TEST(CockpitSettings, MoveTheEyeWidenTheViewAndHideTheWheel) {
  MemoryStorage storage;
  HeadlessGame game(storage, {.stage = "pad-gravel", .camera = view::CameraKind::cockpit});
  game->wait(1);
  const gfx::Camera before = game.app.picture()[0].camera;
  const std::size_t meshes = game.app.picture()[0].meshes.size();
  game.app.menu_context().settings.cockpit_wheel = false;
  EXPECT_LT(game.app.picture()[0].meshes.size(), meshes);

  game.key("escape");
  game.choose({"Options", "Camera"});
  game.adjust("Field of view", 3);
  game.adjust("Seat height", 5);
  game.adjust("Seat forward", 10);
  const gfx::Camera after = game.app.picture()[0].camera;
  EXPECT_FLOAT_EQ(after.vertical_fov_rad, glm::radians(60.0F));
  EXPECT_NEAR(after.position.y - before.position.y, 0.05, 0.005);
  EXPECT_NEAR(glm::dot(after.position - before.position, before.forward()), 0.2, 0.01);
}

}  // namespace
}  // namespace hairpin::app
