#include "sim/collision/rigid_body.h"

#include <algorithm>

namespace hairpin::sim {
namespace {

constexpr Fixed max_spin_rad_per_s = 11_fx;

Vec3 spin_from_impulse(const Inertia& inertia, Vec3 arm, Vec3 impulse) {
  const auto& [axes, gyration_m2] = inertia;
  const Vec3 moment = axes.to_local(cross(arm, impulse));
  return axes.to_world(
      {moment.x / gyration_m2.x, moment.y / gyration_m2.y, moment.z / gyration_m2.z});
}

Fixed rotational_energy(const Body& body, Vec3 gyration_m2) {
  const Vec3 local = body.orientation.axes().to_local(body.spin);
  return dot(gyration_m2, Vec3{square(local.x), square(local.y), square(local.z)}) / 2;
}

Fixed linear_energy(const Body& body) {
  return from_wide(wide_dot(body.velocity, body.velocity) / 2);
}

}  // namespace

Fixed inverse_mass_at(const Inertia& inertia, Vec3 arm, Vec3 direction) {
  return 1_fx + dot(cross(spin_from_impulse(inertia, arm, direction), arm), direction);
}

void apply_impulse(Body& body, const Inertia& inertia, Vec3 arm, Vec3 impulse) {
  body.velocity += impulse;
  body.spin += spin_from_impulse(inertia, arm, impulse);
}

Fixed kinetic_energy(const Body& body, Vec3 gyration_m2) {
  return linear_energy(body) + rotational_energy(body, gyration_m2);
}

void limit_spin(Body& body, Vec3 gyration_m2, Fixed max_energy) {
  if (const Fixed rate = length(body.spin); rate > max_spin_rad_per_s) {
    body.spin = body.spin * (max_spin_rad_per_s / rate);
  }
  const Fixed spare = std::max(max_energy - linear_energy(body), 0_fx);
  if (const Fixed used = rotational_energy(body, gyration_m2); used > spare)
    body.spin = body.spin * sqrt(spare / used);
}

std::array<Vec3, 8> corner_arms(Vec3 half_size_m, const Axes& axes) {
  const Vec3 right = axes.right * half_size_m.x;
  const Vec3 up = axes.up * half_size_m.y;
  const Vec3 ahead = axes.forward * half_size_m.z;
  return {ahead - right - up, ahead + right - up, -ahead - right - up, -ahead + right - up,
          ahead - right + up, ahead + right + up, -ahead - right + up, -ahead + right + up};
}

}  // namespace hairpin::sim
