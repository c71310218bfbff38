#include "sim/vehicle/classic/ground_following.h"

#include <algorithm>

#include "sim/vehicle/classic/banks.h"
#include "sim/vehicle/classic/tumbling.h"
#include "sim/vehicle/classic/wheel_contacts.h"

// The body is constrained to the ground kinematically, with no springs. Each step turns it half way
// to the slope under its wheels, lifts it clear of the ground and damps its pitch and roll, so only
// a crash can upset it.

namespace hairpin::sim {
namespace {

constexpr Fixed cos_20_degrees = 0.9397_fx;
constexpr Fixed cos_30_degrees = 0.866_fx;
constexpr Fixed cos_45_degrees = 0.7071_fx;
constexpr Fixed gentle_slope_pull = 0.1_fx;
constexpr Fixed body_contact_m = 0.1_fx;
constexpr Fixed ground_tilt_fraction = 0.5_fx;
/// In the air the car aligns slowly with the slope below, so an ordinary jump lands on its wheels.
constexpr Fixed air_tilt_fraction = 0.06_fx;
constexpr Fixed pitch_and_roll_kept = 0.25_fx;
/// Ground this far above a wheel, beyond the distance fallen in the step, counts as a cliff.
constexpr Fixed max_climb_m = 2_fx;

constexpr int min_jump_steps = 3;
constexpr Fixed hard_dip_m_per_s = 6_fx;
constexpr Fixed max_landing_m_per_s = 20_fx;
constexpr Fixed squat_m_per_landing_m_per_s = 0.012_fx;
constexpr Fixed squat_kept = 0.72_fx;

/// Returns the ground normal, with a wheel that hangs over an edge limited to its grip range.
Vec3 supported_normal(WheelContacts contacts, Fixed height_m) {
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed hanging_m = contacts.clearance_m(wheel, height_m) - grip_range_m;
    contacts.ground_m[wheel] += std::max(hanging_m, 0_fx);
  }
  return contacts.ground_normal();
}

/// Returns how far the body must rise to stand on its wheels. Suspension travel absorbs uneven
/// ground.
Fixed needed_lift_m(const WheelContacts& contacts, Fixed height_m, Fixed squat_m) {
  return -std::min(contacts.mean_clearance_m(height_m) + squat_m,
                   contacts.min_clearance_m(height_m) + body_contact_m);
}

void fly(const ClassicStep& step, const WheelContacts& contacts) {
  ++step.vehicle.steps_in_air;
  if (!contacts.any_ground) return;
  const Vec3 slope = contacts.ground_normal();
  Orientation& orientation = step.car.body.orientation;
  if (slope.y > cos_30_degrees) orientation = orientation.tilted_towards(slope, air_tilt_fraction);
}

/// Removes the car's velocity into the ground, and applies the speed loss and damage of a dip or a
/// landing.
void absorb_impact(const ClassicStep& step, Vec3 slope) {
  Body& body = step.car.body;
  ClassicState& vehicle = step.vehicle;
  const content::Slider stiffness = step.entry.setup.suspension;
  const Fixed into_m_per_s = -dot(body.velocity, slope);
  if (into_m_per_s > 0_fx) body.velocity += slope * into_m_per_s;

  // One step of gravity is only the car's own weight, so it is no impact.
  const Fixed impact_m_per_s = into_m_per_s - step.fall_delta_v();
  const bool landed = vehicle.steps_in_air >= min_jump_steps;
  vehicle.steps_in_air = 0;
  if (impact_m_per_s <= 0_fx) return;
  const Fixed severity = ramp(0_fx, max_landing_m_per_s, impact_m_per_s);
  body.velocity -= body.velocity * (severity * stiffness.interpolate(0.016_fx, 0.024_fx));
  const Fixed squat_m = std::min(impact_m_per_s * squat_m_per_landing_m_per_s,
                                 stiffness.interpolate(body_contact_m, body_contact_m / 2));
  vehicle.squat_m = std::max(vehicle.squat_m, squat_m);
  if (!landed && impact_m_per_s < hard_dip_m_per_s) return;

  const Vec3 floor = body.position - slope * step.entry.spec.half_size_m.y;
  content::Event& landing = step.report(content::Event::Kind::landing);
  landing.strength = severity;
  landing.position = floor;
  landing.velocity = body.velocity;
  // Stiff springs bottom out sooner.
  apply_landing_damage(step, floor, impact_m_per_s * stiffness.interpolate(0.9_fx, 1.1_fx));
}

void snap_to_ground(const ClassicStep& step, WheelContacts& contacts) {
  Body& body = step.car.body;
  const Fixed sunk_m = std::max(-contacts.min_clearance_m(body.position.y), 0_fx);
  const Vec3 slope = supported_normal(contacts, body.position.y + sunk_m);
  const Fixed fall_m = std::max(step.before.position.y - body.position.y, 0_fx);
  if (sunk_m > fall_m + max_climb_m || slope.y < cos_30_degrees ||
      dot(body.orientation.axes().up, slope) < cos_45_degrees) {
    // The tumbling body repeats the step from its last clear position, and collides with the ground
    // itself.
    body.position = step.before.position;
    step.vehicle.tumbling = true;
    return;
  }
  body.orientation = body.orientation.tilted_towards(slope, ground_tilt_fraction);
  const Axes axes = body.orientation.axes();
  const Vec3 yaw = axes.up * dot(body.spin, axes.up);
  body.spin = lerp(yaw, body.spin, pitch_and_roll_kept);
  contacts.set_arms(step.entry.spec, axes);

  ClassicState& vehicle = step.vehicle;
  if (needed_lift_m(contacts, body.position.y, vehicle.squat_m) < 0_fx) return;
  absorb_impact(step, slope);
  body.position.y += needed_lift_m(contacts, body.position.y, vehicle.squat_m);
}

}  // namespace

Vec3 gravity_delta_v(const ClassicStep& step, Vec3 up) {
  const Vec3 delta_v = world_up * -step.fall_delta_v();
  if (step.vehicle.steps_in_air > 0) return delta_v;
  const Fixed pull = lerp(1_fx, gentle_slope_pull, ramp(cos_45_degrees, cos_20_degrees, up.y));
  return delta_v - project_on_plane(delta_v, up) * (1_fx - pull);
}

void rest_on_ridge(const ClassicStep& step) {
  Body& body = step.car.body;
  const auto ground = step.stage.ground.under(body.position, 0_fx);
  if (!ground || ground->height_m <= body.position.y ||
      ground->height_m > body.position.y + max_climb_m)
    return;
  // A car that comes down on its roof gets here before its wheels have met the ground.
  if (body.orientation.axes().up.y < cos_45_degrees) step.vehicle.tumbling = true;
  body.position.y = ground->height_m;
  body.velocity.y = std::max(body.velocity.y, 0_fx);
}

void follow_ground(const ClassicStep& step) {
  Body& body = step.car.body;
  ClassicState& vehicle = step.vehicle;
  vehicle.squat_m *= squat_kept;
  WheelContacts contacts = find_wheel_contacts(step.stage.ground, step.entry.spec, body,
                                               body.position - step.before.position, vehicle);
  if (contacts.any_ground && contacts.min_clearance_m(body.position.y) < body_contact_m) {
    drive_on_banks(step, contacts);
    snap_to_ground(step, contacts);
  } else {
    fly(step, contacts);
  }
  update_wheel_travel(contacts, body.position.y, vehicle);
}

}  // namespace hairpin::sim
