#include "sim/vehicle/footing.h"

#include <algorithm>
#include <optional>

namespace hairpin {
namespace {

constexpr Fixed track_share = 0.85_fx;
constexpr Fixed touching_reach_m = 0.2_fx;
constexpr Fixed most_droop_m = 0.1_fx;
constexpr Fixed most_travel_m = 0.12_fx;

}  // namespace

Fixed Footing::least_clearance_m(Fixed height_m) const {
  Fixed least_m = Fixed::largest();
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    least_m = std::min(least_m, clearance_m(wheel, height_m));
  }
  return least_m;
}

Fixed Footing::mean_clearance_m(Fixed height_m) const {
  Fixed sum_m;
  for (int wheel = 0; wheel < wheel_count; ++wheel) sum_m += clearance_m(wheel, height_m);
  return sum_m / wheel_count;
}

Vec3 Footing::slope() const {
  const auto point = [this](int wheel) { return at_height(flat(arms[wheel]), ground_m[wheel]); };
  return unit(cross(point(1) - point(2), point(0) - point(3)));
}

void Footing::stand(const CarSpec& spec, const Axes& axes) {
  const Vec3 down = axes.up * -spec.half_size_m.y;
  const Vec3 right = axes.right * (spec.half_size_m.x * track_share);
  const Vec3 ahead = axes.forward * (spec.half_size_m.z * wheelbase_share);
  arms = {down + ahead - right, down + ahead + right, down - ahead - right, down - ahead + right};
}

Footing find_footing(const Ground& ground, const CarSpec& spec, const Body& body, Vec3 moved,
                     VehicleState& vehicle) {
  Footing footing;
  footing.stand(spec, body.orientation.axes());
  const Fixed climb_m =
      grip_reach_m + std::max(-moved.y, 0_fx) + std::max(abs(moved.x), abs(moved.z)) / 2;
  Fixed lowest_m = Fixed::largest();
  for (int index = 0; index < wheel_count; ++index) {
    WheelState& wheel = vehicle.wheels[index];
    const auto hit = ground.under(body.position + footing.arms[index], climb_m);
    wheel.triangle = hit ? hit->triangle : no_triangle;
    if (!hit) continue;
    wheel.surface = hit->surface;
    footing.ground_m[index] = hit->height_m;
    footing.any_ground = true;
    lowest_m = std::min(lowest_m, hit->height_m);
  }
  // A wheel over a gap in the mesh is carried by the others.
  for (int index = 0; footing.any_ground && index < wheel_count; ++index) {
    if (vehicle.wheels[index].triangle == no_triangle) footing.ground_m[index] = lowest_m;
  }
  return footing;
}

void rest_wheels(const Footing& footing, Fixed height_m, VehicleState& vehicle) {
  for (int index = 0; index < wheel_count; ++index) {
    WheelState& wheel = vehicle.wheels[index];
    const Fixed clearance_m =
        wheel.triangle == no_triangle ? grip_reach_m : footing.clearance_m(index, height_m);
    wheel.gripping = clearance_m < grip_reach_m;
    wheel.touching = clearance_m < touching_reach_m;
    wheel.travel_m = std::clamp(wheel.bump_m - clearance_m, -most_droop_m, most_travel_m);
  }
}

}  // namespace hairpin
