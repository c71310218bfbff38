#include "sim/vehicle/classic/wheel_contacts.h"

#include <algorithm>
#include <optional>

namespace hairpin::sim {
namespace {

constexpr Fixed track_fraction = 0.85_fx;
constexpr Fixed max_droop_m = 0.1_fx;
constexpr Fixed max_travel_m = 0.12_fx;

}  // namespace

Fixed WheelContacts::min_clearance_m(Fixed height_m) const {
  Fixed min_m = Fixed::largest();
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    min_m = std::min(min_m, clearance_m(wheel, height_m));
  }
  return min_m;
}

Fixed WheelContacts::mean_clearance_m(Fixed height_m) const {
  Fixed sum_m;
  for (int wheel = 0; wheel < wheel_count; ++wheel) sum_m += clearance_m(wheel, height_m);
  return sum_m / wheel_count;
}

Vec3 WheelContacts::ground_normal() const {
  const auto point = [this](int wheel) { return at_height(flat(arms[wheel]), ground_m[wheel]); };
  return unit(cross(point(1) - point(2), point(0) - point(3)));
}

void WheelContacts::set_arms(const content::CarSpec& spec, const Axes& axes) {
  const Vec3 down = axes.up * -spec.half_size_m.y;
  const Vec3 right = axes.right * (spec.half_size_m.x * track_fraction);
  const Vec3 ahead = axes.forward * (spec.half_size_m.z * wheelbase_fraction);
  arms = {down + ahead - right, down + ahead + right, down - ahead - right, down - ahead + right};
}

WheelContacts find_wheel_contacts(const content::Ground& ground, const content::CarSpec& spec,
                                  const Body& body, Vec3 moved, ClassicState& vehicle) {
  WheelContacts contacts;
  contacts.set_arms(spec, body.orientation.axes());
  const Fixed climb_m =
      grip_range_m + std::max(-moved.y, 0_fx) + std::max(abs(moved.x), abs(moved.z)) / 2;
  Fixed lowest_m = Fixed::largest();
  for (int index = 0; index < wheel_count; ++index) {
    ClassicWheel& wheel = vehicle.wheels[index];
    const auto hit = ground.under(body.position + contacts.arms[index], climb_m);
    wheel.triangle = hit ? hit->triangle : content::no_triangle;
    if (!hit) continue;
    wheel.surface = hit->surface;
    contacts.ground_m[index] = hit->height_m;
    contacts.any_ground = true;
    lowest_m = std::min(lowest_m, hit->height_m);
  }
  // A wheel over a gap in the mesh takes the lowest height of the others.
  for (int index = 0; contacts.any_ground && index < wheel_count; ++index) {
    if (vehicle.wheels[index].triangle == content::no_triangle) contacts.ground_m[index] = lowest_m;
  }
  return contacts;
}

void update_wheel_travel(const WheelContacts& contacts, Fixed height_m, ClassicState& vehicle) {
  for (int index = 0; index < wheel_count; ++index) {
    ClassicWheel& wheel = vehicle.wheels[index];
    const Fixed clearance_m = wheel.triangle == content::no_triangle
                                  ? grip_range_m
                                  : contacts.clearance_m(index, height_m);
    wheel.gripping = clearance_m < grip_range_m;
    wheel.touching = clearance_m < touching_range_m;
    wheel.travel_m = std::clamp(wheel.bump_m - clearance_m, -max_droop_m, max_travel_m);
  }
}

}  // namespace hairpin::sim
