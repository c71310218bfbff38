#include "sim/crash/rigid_body.h"

#include <algorithm>

namespace hairpin {
namespace {

/// The squared radius of gyration in pitch, yaw and roll.
constexpr Vec3 gyration_m2{1.9_fx, yaw_gyration_m2, 0.75_fx};
constexpr Fixed fastest_spin_rad_per_s = 11_fx;

Vec3 spin_from(const Axes& axes, Vec3 arm, Vec3 impulse) {
  const Vec3 moment = axes.to_own(cross(arm, impulse));
  return axes.to_world(
      {moment.x / gyration_m2.x, moment.y / gyration_m2.y, moment.z / gyration_m2.z});
}

Fixed spin_energy(const Body& body) {
  const Vec3 own = body.orientation.axes().to_own(body.spin);
  return dot(gyration_m2, Vec3{square(own.x), square(own.y), square(own.z)}) / 2;
}

Fixed travel_energy(const Body& body) {
  return from_wide(wide_dot(body.velocity, body.velocity) / 2);
}

}  // namespace

Fixed give_at(const Axes& axes, Vec3 arm, Vec3 direction) {
  return 1_fx + dot(cross(spin_from(axes, arm, direction), arm), direction);
}

void apply_impulse(Body& body, const Axes& axes, Vec3 arm, Vec3 impulse) {
  body.velocity += impulse;
  body.spin += spin_from(axes, arm, impulse);
}

Fixed kinetic_energy(const Body& body) { return travel_energy(body) + spin_energy(body); }

void limit_spin(Body& body, Fixed energy) {
  if (const Fixed rate = length(body.spin); rate > fastest_spin_rad_per_s) {
    body.spin = body.spin * (fastest_spin_rad_per_s / rate);
  }
  const Fixed spare = std::max(energy - travel_energy(body), 0_fx);
  if (const Fixed used = spin_energy(body); used > spare)
    body.spin = body.spin * sqrt(spare / used);
}

std::array<Vec3, 8> corner_arms(Vec3 half_size_m, const Axes& axes) {
  const Vec3 right = axes.right * half_size_m.x;
  const Vec3 up = axes.up * half_size_m.y;
  const Vec3 ahead = axes.forward * half_size_m.z;
  return {ahead - right - up, ahead + right - up, -ahead - right - up, -ahead + right - up,
          ahead - right + up, ahead + right + up, -ahead - right + up, -ahead + right + up};
}

}  // namespace hairpin
