#include "sim/race/progress.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::sim {
namespace {

RaceSetup race_with(const content::Stage& stage, content::Cheat cheat, int cars = 1) {
  RaceSetup race = race_on(stage, "works-hatch", cars);
  race.cheats.toggle(cheat);
  for (Entry& entry : race.entries) entry.spec = race.cheats.applied_to(entry.spec);
  return race;
}

}  // namespace

TEST(Cheats, LowGravityIsHalf) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  TestRig rig(stage, race_with(stage, content::Cheat::low_gravity));
  rig.car().body.position.y += 100_fx;
  rig.hold(keys_up, 2);
  const double before_m_per_s = rig.speed_m_per_s();
  rig.hold(keys_up, content::classic_steps_per_second);
  EXPECT_NEAR(rig.speed_m_per_s() - before_m_per_s, 15, 0.3);
}

TEST(Cheats, TheRocketFadesBetween248And270AndFasterCarsAreFaster) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  TestRig rocket(stage, race_with(stage, content::Cheat::rocket));
  rocket.hold(keys(true, false, 0, true), 10 * content::classic_steps_per_second);
  EXPECT_THAT(rocket.speed_m_per_s() * 3.6, testing::AllOf(testing::Gt(248), testing::Lt(270)));

  TestRig usual(stage);
  TestRig faster(stage, race_with(stage, content::Cheat::faster_cars));
  for (TestRig* rig : {&usual, &faster})
    rig->hold(keys(true), 30 * content::classic_steps_per_second);
  EXPECT_GT(faster.speed_m_per_s(), usual.speed_m_per_s() * 1.25);
}

TEST(Cheats, AFireballThrowsTheCarAhead) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  TestRig rig(stage, race_with(stage, content::Cheat::fireball, 2));
  rig.launch({0_fx, -30_fx}, {}, {}, 1);
  EXPECT_TRUE(rig.hold_until(
      keys(false, false, 0, true), [&] { return rig.state.cars[1].body.position.y > 2_fx; }, 3));
  EXPECT_FALSE(vehicle_output(rig.car()).tumbling);
}

TEST(CatchUp, TheCarBehindGainsOnTheLeader) {
  const content::Stage stage = flat_stage(content::Surface::tarmac);
  RaceSetup race = race_on(stage, "works-hatch", 2);
  race.catch_up = true;
  TestRig rig(stage, race);
  rig.launch({0_fx, -200_fx}, {}, {}, 0);
  set_progress(rig.car().progress, 200_fx);
  rig.hold(keys(true), 5 * content::classic_steps_per_second);
  EXPECT_GT(to_double(length(rig.state.cars[1].body.velocity)), rig.speed_m_per_s() * 1.1);
}

}  // namespace hairpin::sim
