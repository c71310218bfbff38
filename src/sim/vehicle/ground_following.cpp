#include "sim/vehicle/ground_following.h"

#include <algorithm>

#include "sim/crash/damage_model.h"
#include "sim/vehicle/footing.h"

// The body does not balance on springs. Each step it is turned half way to the slope under its
// wheels, lifted clear of the ground and relieved of most pitch and roll, so nothing short of a
// crash upsets it.

namespace hairpin {
namespace {

constexpr Fixed cos_20_degrees = 0.9397_fx;
constexpr Fixed cos_30_degrees = 0.866_fx;
constexpr Fixed cos_45_degrees = 0.7071_fx;
constexpr Fixed gentle_slope_pull = 0.1_fx;
constexpr Fixed body_contact_m = 0.1_fx;
constexpr Fixed ground_tilt_share = 0.5_fx;
/// In the air the car drifts towards the slope below, so an ordinary jump lands on its wheels.
constexpr Fixed air_tilt_share = 0.06_fx;
constexpr Fixed pitch_and_roll_kept = 0.25_fx;
/// Ground this far above a wheel, beyond what the step's fall explains, is a cliff and not a slope.
constexpr Fixed highest_climb_m = 2_fx;

constexpr int least_jump_steps = 3;
constexpr Fixed hard_dip_m_per_s = 6_fx;
constexpr Fixed hardest_landing_m_per_s = 20_fx;
constexpr Fixed squat_m_per_landing_m_per_s = 0.012_fx;
constexpr Fixed squat_kept = 0.72_fx;

/// The slope that the wheels can feel: one that hangs over an edge reaches only so far down.
Vec3 felt_slope(Footing footing, Fixed height_m) {
  for (int wheel = 0; wheel < wheel_count; ++wheel) {
    const Fixed hanging_m = footing.clearance_m(wheel, height_m) - grip_reach_m;
    footing.ground_m[wheel] += std::max(hanging_m, 0_fx);
  }
  return footing.slope();
}

/// How far the body must rise to stand on its wheels. Their travel takes up uneven ground.
Fixed needed_lift_m(const Footing& footing, Fixed height_m, Fixed squat_m) {
  return -std::min(footing.mean_clearance_m(height_m) + squat_m,
                   footing.least_clearance_m(height_m) + body_contact_m);
}

void fly(const CarStep& step, const Footing& footing) {
  ++step.car.vehicle.steps_in_air;
  if (!footing.any_ground) return;
  const Vec3 slope = footing.slope();
  Orientation& orientation = step.car.body.orientation;
  if (slope.y > cos_30_degrees) orientation = orientation.tilted_towards(slope, air_tilt_share);
}

/// Takes away the car's speed into the ground, with what a dip or a landing costs.
void absorb_impact(const CarStep& step, Vec3 slope) {
  Body& body = step.car.body;
  VehicleState& vehicle = step.car.vehicle;
  const Slider stiffness = step.entry.setup.suspension;
  const Fixed into_m_per_s = -dot(body.velocity, slope);
  if (into_m_per_s > 0_fx) body.velocity += slope * into_m_per_s;

  // One step of gravity is only the car's own weight.
  const Fixed impact_m_per_s = into_m_per_s - in_one_step(step.race.cheats.gravity());
  const bool landed = vehicle.steps_in_air >= least_jump_steps;
  vehicle.steps_in_air = 0;
  if (impact_m_per_s <= 0_fx) return;
  const Fixed severity = ramp(0_fx, hardest_landing_m_per_s, impact_m_per_s);
  body.velocity -= body.velocity * (severity * stiffness.between(0.016_fx, 0.024_fx));
  const Fixed squat_m = std::min(impact_m_per_s * squat_m_per_landing_m_per_s,
                                 stiffness.between(body_contact_m, body_contact_m / 2));
  vehicle.squat_m = std::max(vehicle.squat_m, squat_m);
  if (!landed && impact_m_per_s < hard_dip_m_per_s) return;

  const Vec3 floor = body.position - slope * step.entry.spec.half_size_m.y;
  Event& landing = step.report(Event::Kind::landing);
  landing.strength = severity;
  landing.position = floor;
  landing.velocity = body.velocity;
  // Stiff springs bottom out sooner.
  take_landing(step, floor, impact_m_per_s * stiffness.between(0.9_fx, 1.1_fx));
}

void hold_to_ground(const CarStep& step, Footing& footing) {
  Body& body = step.car.body;
  const Fixed sunk_m = std::max(-footing.least_clearance_m(body.position.y), 0_fx);
  const Vec3 slope = felt_slope(footing, body.position.y + sunk_m);
  const Fixed fall_m = std::max(step.before.position.y - body.position.y, 0_fx);
  if (sunk_m > fall_m + highest_climb_m || slope.y < cos_30_degrees ||
      dot(body.orientation.axes().up, slope) < cos_45_degrees) {
    // The free body takes the step again from where the car was clear, and meets the ground itself.
    body.position = step.before.position;
    step.car.crash.loose = true;
    return;
  }
  body.orientation = body.orientation.tilted_towards(slope, ground_tilt_share);
  const Axes axes = body.orientation.axes();
  const Vec3 yaw = axes.up * dot(body.spin, axes.up);
  body.spin = lerp(yaw, body.spin, pitch_and_roll_kept);
  footing.stand(step.entry.spec, axes);

  VehicleState& vehicle = step.car.vehicle;
  if (needed_lift_m(footing, body.position.y, vehicle.squat_m) < 0_fx) return;
  absorb_impact(step, slope);
  body.position.y += needed_lift_m(footing, body.position.y, vehicle.squat_m);
}

}  // namespace

Vec3 gravity_push(const CarStep& step, Vec3 up) {
  const Vec3 push = world_up * -in_one_step(step.race.cheats.gravity());
  if (step.car.vehicle.steps_in_air > 0) return push;
  const Fixed pull = lerp(1_fx, gentle_slope_pull, ramp(cos_45_degrees, cos_20_degrees, up.y));
  return push - along_plane(push, up) * (1_fx - pull);
}

void ride_ridge(const CarStep& step) {
  Body& body = step.car.body;
  const auto ground = step.stage.ground.under(body.position, 0_fx);
  if (!ground || ground->height_m <= body.position.y ||
      ground->height_m > body.position.y + highest_climb_m)
    return;
  // A car that comes down on its roof gets here before its wheels have met the ground.
  if (body.orientation.axes().up.y < cos_45_degrees) step.car.crash.loose = true;
  body.position.y = ground->height_m;
  body.velocity.y = std::max(body.velocity.y, 0_fx);
}

void follow_ground(const CarStep& step) {
  Body& body = step.car.body;
  VehicleState& vehicle = step.car.vehicle;
  vehicle.squat_m *= squat_kept;
  Footing footing = find_footing(step.stage.ground, step.entry.spec, body,
                                 body.position - step.before.position, vehicle);
  if (footing.any_ground && footing.least_clearance_m(body.position.y) < body_contact_m) {
    hold_to_ground(step, footing);
  } else {
    fly(step, footing);
  }
  rest_wheels(footing, body.position.y, vehicle);
}

}  // namespace hairpin
