#include <optional>

#include "app/game.h"
#include "support/testing.h"

namespace hairpin {

class Playing : public testing::Test {
 protected:
  Playing() {
    while (game.race().phase(0) == Phase::loading) frame();
  }

  bool frame(std::optional<Button> press = {}) {
    DeviceState devices{.held = held};
    if (press) devices.pressed.set(index_of(*press));
    return game.frame(StepClock::step_time, devices);
  }

  Game game{{.stage = "pad-gravel"}, Quality::low};
  DeviceState::Buttons held;
};

TEST_F(Playing, KeysDrivePauseRestartAndQuit) {
  held.set(index_of(Button::up));
  for (int step = 0; step < countdown_steps + 50; ++step) frame();
  EXPECT_GT(game.race().state().cars[0].progress.at_m, 20_fx);
  EXPECT_TRUE(frame(Button::q)) << "Q does nothing while driving";

  frame(Button::escape);
  const int paused_at = game.race().state().step;
  frame();
  EXPECT_EQ(game.race().state().step, paused_at);
  frame(Button::enter);
  EXPECT_EQ(game.race().phase(0), Phase::countdown) << "a restart is one press and one frame";
  EXPECT_EQ(game.race().state().cars[0].progress.at_m, 0_fx);

  frame(Button::escape);
  EXPECT_FALSE(frame(Button::q));
}

}  // namespace hairpin
