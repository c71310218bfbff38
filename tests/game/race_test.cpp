#include <chrono>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>

#include "game/race.h"
#include "sim/step.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::game {
namespace {

using std::chrono::milliseconds;
using std::chrono::nanoseconds;

const content::Stage& short_stage() {
  static const content::Stage stage = [] {
    content::Stage flat = flat_stage(content::Surface::gravel);
    flat.route.length_m = 300_fx;
    flat.route.splits_m = {300_fx};
    return flat;
  }();
  return stage;
}

std::uint64_t hash_at_the_finish(const std::function<nanoseconds()>& frame_time) {
  Race race(short_stage(), race_on(short_stage()), ai::make_keys_driver);
  race.start();
  const auto running = [&] { return !race.state().cars[0].progress.finished; };
  while (running()) race.advance(frame_time(), running);
  return sim::state_hash(race.state());
}

TEST(Race, EveryFrameRateGivesOneHash) {
  Random jitter{1};
  const std::uint64_t hash =
      hash_at_the_finish([&] { return milliseconds(jitter.between(0, 400)); });
  for (const int rate : {30, 60, 144, 240})
    EXPECT_EQ(hash_at_the_finish([rate] { return nanoseconds(1'000'000'000 / rate); }), hash);
}

TEST(StepClock, RunsExactly25StepsASecondAndAtMostFiveAFrame) {
  StepClock clock(content::time_step_of(content::Handling::classic));
  int steps = 0;
  for (int frame = 0; frame < 8 * 125; ++frame) steps += clock.tick(milliseconds(8));
  EXPECT_EQ(steps, 200);
  EXPECT_EQ(clock.tick(milliseconds(3010)), 5);
  EXPECT_EQ(clock.tick(milliseconds(10)), 0);
  EXPECT_FLOAT_EQ(clock.fraction(), 0.5F);
}

TEST(Race, GoesThroughEveryPhaseAndRestartsAsNew) {
  Race race(short_stage(), race_on(short_stage()), ai::make_autopilot);
  EXPECT_EQ(race.phase(0), Phase::loading);
  race.start();
  const std::uint64_t on_the_line = sim::state_hash(race.state());
  std::map<Phase, int> first_steps;
  for (; race.phase(0) != Phase::results; race.step())
    first_steps.try_emplace(race.phase(0), race.state().step);
  const int finish = race.state().cars[0].progress.end_cs / race.state().time_step.cs;
  EXPECT_EQ(first_steps, (std::map<Phase, int>{{Phase::line, -125},
                                               {Phase::countdown, -124},
                                               {Phase::stage, 0},
                                               {Phase::finish_braking, finish}}));
  EXPECT_EQ(race.state().step, finish + 100);
  race.start();
  EXPECT_EQ(race.phase(0), Phase::line);
  EXPECT_EQ(sim::state_hash(race.state()), on_the_line);
}

TEST(Race, APauseOwesNothingAndTheCarIsDrawnBetweenSteps) {
  Race race(short_stage(), race_on(short_stage()), ai::make_autopilot);
  race.start();
  while (race.state().step < 50) race.step();
  const float before_z = race.view().cars[0].position.z;
  race.paused = true;
  race.advance(milliseconds(5000), [] { return true; });
  race.paused = false;
  race.advance(milliseconds(50), [] { return true; });
  EXPECT_EQ(race.state().step, 51);
  EXPECT_NEAR(race.view_now().cars[0].position.z,
              std::lerp(before_z, race.view().cars[0].position.z, 0.25F), 1e-3);
}

}  // namespace
}  // namespace hairpin::game
