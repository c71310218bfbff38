#include <cmath>
#include <numbers>

#include "core/math/orientation.h"
#include "support/testing.h"

namespace hairpin {
namespace {

double exact_radians(Angle angle) { return std::ldexp(angle.raw(), -31) * std::numbers::pi; }

RC_GTEST_PROP(Trigonometry, SineAndCosineAreRightToTheLastBit, ()) {
  const Angle angle = any_angle();
  RC_ASSERT(std::abs(to_double(sin(angle)) - std::sin(exact_radians(angle))) < 1e-5);
  RC_ASSERT(std::abs(to_double(cos(angle)) - std::cos(exact_radians(angle))) < 1e-5);
}

RC_GTEST_PROP(Trigonometry, LeftMirrorsRightExactly, ()) {
  const Angle angle = any_angle();
  const Vec3 point = any_vec3(1000_fx);
  RC_ASSERT(sin(-angle) == -sin(angle));
  RC_ASSERT(cos(-angle) == cos(angle));
  RC_ASSERT(atan2(-point.y, point.x) == -atan2(point.y, point.x));
}

RC_GTEST_PROP(Trigonometry, ArctangentIsRightToAMicroradian, ()) {
  const Vec3 point = any_vec3(30000_fx);
  const double expected = std::atan2(to_double(point.y), to_double(point.x));
  const double error = exact_radians(atan2(point.y, point.x)) - expected;
  RC_ASSERT(std::abs(std::remainder(error, 2 * std::numbers::pi)) < 1e-6);
}

TEST(Heading, ZeroFacesMinusZAndGrowsToTheLeft) {
  EXPECT_EQ(direction_of(0_deg), (Vec2{0_fx, -1_fx}));
  EXPECT_EQ(direction_of(90_deg), (Vec2{-1_fx, 0_fx}));
  EXPECT_EQ(right_of(direction_of(0_deg)), (Vec2{1_fx, 0_fx}));
  EXPECT_EQ(turned_left(direction_of(0_deg), 90_deg), direction_of(90_deg));
  EXPECT_EQ(cross(direction_of(0_deg), direction_of(90_deg)), 1_fx);
  EXPECT_EQ(135_deg + 90_deg, -135_deg);
}

RC_GTEST_PROP(Vector, LengthHoldsAcrossAWholeStage, ()) {
  const Vec3 a = any_vec3(16000_fx);
  const double expected = std::hypot(to_double(a.x), to_double(a.y), to_double(a.z));
  RC_ASSERT(std::abs(to_double(length(a)) - expected) < 2e-5);
}

RC_GTEST_PROP(Vector, UnitIsOneLongAtAnyScale, ()) {
  const Vec3 a = any_vec3(*rc::gen::element(0.001_fx, 1_fx, 30000_fx));
  RC_PRE(a != Vec3{});
  RC_ASSERT(abs(length(unit(a)) - 1_fx) <= Fixed::from_raw(2));
}

TEST(Vector, CrossProductIsRightHanded) {
  const Vec3 x{1_fx, 0_fx, 0_fx};
  const Vec3 z{0_fx, 0_fx, 1_fx};
  EXPECT_EQ(cross(x, world_up), z);
  EXPECT_EQ(cross(world_up, z), x);
  EXPECT_EQ(cross(z, x), world_up);
  EXPECT_EQ(triangle_normal({}, z * 9000, x * 9000), world_up);
}

RC_GTEST_PROP(Orientation, FacesItsHeading, ()) {
  const Angle heading = any_angle();
  const Axes axes = Orientation::facing(heading).axes();
  RC_ASSERT(distance(flat(axes.forward), direction_of(heading)) < 0.0001_fx);
  RC_ASSERT(distance(flat(axes.right), right_of(direction_of(heading))) < 0.0001_fx);
}

RC_GTEST_PROP(Orientation, StaysSquareThroughALongTumble, ()) {
  const Vec3 turn = any_vec3(0.5_fx);
  Orientation orientation;
  for (int step = 0; step < 500; ++step) {
    orientation = orientation.turned(step % 2 == 0 ? turn : Vec3{turn.z, turn.x, turn.y});
  }
  const Axes axes = orientation.axes();
  const Vec3 point = any_vec3(2_fx);
  RC_ASSERT(distance(cross(axes.forward, axes.up), axes.right) < 0.0001_fx);
  RC_ASSERT(distance(axes.to_local(axes.to_world(point)), point) < 0.0003_fx);
}

TEST(Orientation, TinyTurnsAddUp) {
  Orientation orientation;
  for (int step = 0; step < Fixed::raw_one / 4; ++step) {
    orientation = orientation.turned(world_up * Fixed::from_raw(4));
  }
  EXPECT_NEAR(exact_radians(heading_of(flat(orientation.axes().forward))), 1.0, 1e-4);
}

TEST(Orientation, TiltsPartOfTheWayToASlope) {
  const Vec3 slope{sin(20_deg), cos(20_deg), 0_fx};
  const Vec3 up = Orientation{}.tilted_towards(slope, 0.5_fx).axes().up;
  EXPECT_NEAR(to_double(atan2(up.x, up.y).degrees()), 10.0, 0.01);
}

}  // namespace
}  // namespace hairpin
