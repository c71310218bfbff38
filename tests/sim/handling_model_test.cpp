#include "sim/vehicle/handling_model.h"

#include <cstdint>
#include <string>
#include <tuple>
#include <variant>

#include "core/io/serialise.h"
#include "support/test_rig.h"
#include "support/testing.h"

namespace hairpin::sim {
namespace {

struct HoldsAVariant {
  std::variant<std::int16_t, std::uint16_t> value;
  bool unlisted = false;

  static auto fields(auto& self) { return std::tie(self.value); }
};

static_assert(!serialise_detail::lists_every_member<HoldsAVariant, std::tuple<int>>);

TEST(HandlingModel, AVariantsFirstAlternativeKeepsItsBytesAndLaterOnesAreTagged) {
  using Variant = decltype(HoldsAVariant::value);
  std::string bytes;
  append_bytes(bytes, Variant{std::int16_t{0x0302}}, Variant{std::uint16_t{0x0302}});
  EXPECT_EQ(bytes, "\2\3\1\2\3");
}

TEST(HandlingModel, TheOutputFollowsACarFromTheGroundIntoTheAir) {
  const content::Stage stage = flat_stage(content::Surface::snow);
  TestRig rig(stage);
  rig.hold({.steer = -Controls::full_lock / 2, .throttle = Controls::full}, 10);
  const VehicleOutput driving = vehicle_output(rig.car());
  EXPECT_EQ(driving.steering, 0.5_fx);
  EXPECT_EQ(driving.throttle, 1_fx);
  for (const WheelOutput& wheel : driving.wheels) {
    EXPECT_TRUE(wheel.touching);
    EXPECT_EQ(wheel.surface, content::Surface::snow);
  }

  rig.car().body.position.y += 20_fx;
  rig.hold({.shift = 1});
  const VehicleOutput flying = vehicle_output(rig.car());
  EXPECT_TRUE(flying.shifting);
  EXPECT_FALSE(flying.tumbling);
  for (const WheelOutput& wheel : flying.wheels) EXPECT_TRUE(wheel.over_ground && !wheel.touching);
}

TEST(HandlingModel, TheLimitsAgreeWithHowTheCarFallsSteersAndBrakes) {
  const content::Stage stage = flat_stage(content::Surface::gravel);
  RaceSetup race = race_on(stage);
  race.entries[0].setup.brake_power.position = content::Slider::highest;
  const content::VehicleLimits limits = race.entries[0].spec.limits(race.entries[0].setup, 0_fx);
  TestRig rig(stage, race);
  rig.hold({.steer = -Controls::full_lock});
  EXPECT_EQ(vehicle_output(rig.car()).wheel_angle, limits.lock.at(0_fx));

  rig.car().body.position.y += 100_fx;
  rig.hold({});  // The car leaves the ground in this step.
  rig.hold({}, content::classic_steps_per_second);
  EXPECT_NEAR(rig.speed_m_per_s(), to_double(limits.gravity_m_per_s2), 0.5);

  // The limit is for sliding tyres alone. Ploughing and drag add a little to it.
  rig.launch({0_fx, -100_fx}, 0_deg, {0_fx, -40_fx});
  rig.hold({.brake = Controls::full}, 15);
  const double before_m_per_s = rig.speed_m_per_s();
  rig.hold({.brake = Controls::full}, content::classic_steps_per_second);
  const double planned = to_double(limits.on(content::Surface::gravel).braking_m_per_s2);
  EXPECT_THAT(before_m_per_s - rig.speed_m_per_s(),
              testing::AllOf(testing::Ge(planned), testing::Le(planned * 1.4)));
}

}  // namespace
}  // namespace hairpin::sim
