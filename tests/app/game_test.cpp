#include <glm/glm.hpp>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "app/game.h"
#include "scene/effects/effects.h"
#include "sim/step.h"
#include "support/proving_ground.h"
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

TEST(Effects, AreTheSameAtAnyFrameRateAndLeaveTheSimulationAlone) {
  const Options options{.stage = "pad-gravel", .driver = DriverKind::autopilot};
  const auto run_at = [&](int frame_ms) {
    Game game(options, Quality::low);
    while (game.race().phase(0) == Phase::loading) EXPECT_TRUE(game.frame({}, {}));
    std::vector<glm::vec3> corners;
    for (int ms = 0; ms < 7000; ms += frame_ms) {
      EXPECT_TRUE(game.frame(std::chrono::milliseconds(frame_ms), {}));
      corners.clear();
      std::ranges::transform(game.picture(320, 180)[0].stream_vertices, std::back_inserter(corners),
                             &Vertex::position);
    }
    return std::pair(state_hash(game.race().state()), corners);
  };
  const auto slow = run_at(200);
  EXPECT_TRUE(slow == run_at(25));

  Meeting unseen(options);
  for (unseen.race.start(); unseen.race.state().step < 2 * steps_per_second;) unseen.race.step();
  EXPECT_EQ(slow.first, state_hash(unseen.race.state()));
}

TEST(SetUp, EachOfTheSevenOptionsChangesARun) {
  const auto end_of_run = [](const Options& options) {
    const Meeting meeting(options);
    Trial trial(meeting.stage, meeting.race.setup());
    trial.hold(keys(true), 100);
    trial.hold(keys(true, false, 1), 15);
    trial.hold(keys(false, true), 20);
    return trial.car().body.position;
  };
  std::vector<Options> changed(7, {.stage = "pad-gravel"});
  changed[0].tyre = Tyre::dry_tarmac;
  changed[1].setup.gearing = Gearing::longest;
  changed[2].setup.suspension = changed[3].setup.power_split = changed[4].setup.brake_balance =
      changed[5].setup.brake_power = changed[6].setup.steering_sensitivity = {0};
  const Vec3 standard = end_of_run({.stage = "pad-gravel"});
  for (const Options& options : changed)
    EXPECT_GT(distance(end_of_run(options), standard), 0.1_fx) << &options - changed.data();
}

TEST_F(Playing, KeysDrivePauseRestartAndQuit) {
  held.set(index_of(Button::up));
  for (int step = 0; step < countdown_steps + 50; ++step) frame();
  EXPECT_GT(game.race().state().cars[0].progress.at_m, 20_fx);
  EXPECT_TRUE(frame(Button::q)) << "Q does nothing while driving";

  frame(Button::escape);
  const int paused_at = game.race().state().step;
  frame(Button::r);
  EXPECT_EQ(game.race().state().step, paused_at);
  frame(Button::escape);
  EXPECT_EQ(game.race().state().cars[0].recovery.phase, Recovery::Phase::none)
      << "R was pressed in the pause";
  frame(Button::backspace);
  EXPECT_EQ(game.race().phase(0), Phase::countdown) << "a restart is one press and one frame";
  EXPECT_EQ(game.race().state().cars[0].progress.at_m, 0_fx);

  frame(Button::escape);
  EXPECT_FALSE(frame(Button::q));
}

}  // namespace hairpin
