#include "input/force_feedback.h"

#include "core/math/floats.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::input {
namespace {

TEST(SoftLock, PushesBackAtTheChosenStrengthEvenOnAMirroredStage) {
  const ForceFeedback source;
  EXPECT_EQ(source.feedback("wheel", {}, 0).lock_depth, 0);
  for (const bool mirrored : {false, true}) {
    const Feedback right = source.feedback("wheel", {.force = 0.4F, .mirrored = mirrored}, 30);
    EXPECT_EQ(right.lock_depth, 1);
    EXPECT_EQ(right.lock_force, -0.4F);
  }
  EXPECT_EQ(source.feedback("wheel", {}, -30).lock_force, 1);
  EXPECT_EQ(source.feedback("wheel", {.reversed = true}, -30).lock_force, -1);
}

TEST(RackForce, CentresTheWheelInACornerAndIsDampedAtRest) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  sim::RaceSetup race = race_on(stage);
  race.entries[0].spec = content::simulation_version(race.entries[0].spec);
  TestRig rig(stage, race);
  ForceFeedback source;
  const auto felt_after = [&](sim::Controls controls, int steps) {
    for (int step = 0; step < steps; ++step) {
      rig.hold(controls);
      source.follow(content::Handling::simulation, rig.car(), 0, {});
    }
    return source.feedback("wheel", {});
  };
  const Feedback at_rest = felt_after({}, 50);
  EXPECT_NEAR(at_rest.force, 0, 0.05);
  EXPECT_EQ(at_rest.spring, 0);

  felt_after({.throttle = sim::Controls::full}, 300);
  const Feedback turning_left = felt_after({.steer = -sim::Controls::full_lock / 8}, 50);
  EXPECT_GT(turning_left.force, 0.05F);
  EXPECT_FLOAT_EQ(turning_left.force * ForceFeedback::full_torque_n_m,
                  -to_float(sim::vehicle_output(rig.car()).steering_torque_n_m));
  EXPECT_GT(turning_left.light_rumble, 0);
  EXPECT_GT(at_rest.damper, 3 * turning_left.damper);
}

}  // namespace
}  // namespace hairpin::input
