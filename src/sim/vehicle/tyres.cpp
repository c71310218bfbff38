#include "sim/vehicle/tyres.h"

#include <algorithm>

#include "content/grip.h"
#include "sim/course/progress.h"

// A tyre pushes against its sliding speed, as hard as one budget of grip allows. That is far too
// stiff to integrate in 40 ms steps, so each push is solved for the slip that it will leave:
// push = slip / give, where a tyre's "give" is its present slip over its budget, and the give of
// the wheel and of the car, the m/s that each gains from a unit of push, add to that.

namespace hairpin {
namespace {

constexpr Fixed wheel_inertia_kg = 35_fx;
/// Four tyres push at once, so each moves a quarter of the car.
constexpr Fixed car_give = Fixed(wheel_count);
/// A little softer sideways, where the pushes also turn the car.
constexpr Fixed least_side_give = 5_fx;
constexpr Fixed peak_slip_m_per_s = 2_fx;
constexpr Fixed sliding_slip_m_per_s = 6_fx;
/// A car with two driven wheels has its weight over them, which helps it pull but not corner.
constexpr Fixed two_wheel_traction = 1.45_fx;

constexpr Fixed push_per_grip = in_one_step(grip_unit_m_per_s2) / wheel_count;
constexpr Fixed slowing_per_drag = in_one_step(1.25_fx) / wheel_count;

/// One tyre on the ground, along and across its own heading.
struct Patch {
  Fixed along_m_per_s, across_m_per_s;  ///< Of the hub.
  Fixed budget;                         ///< The hardest push along.
  Fixed side;                           ///< Multiplies the budget across.
};

/// What turns one wheel.
struct Hub {
  Fixed drive, braking;
  Fixed give;
};

struct TyrePush {
  Fixed along, across;
};

/// Builds while the slip lasts, and drops as soon as it does.
Fixed dug_in(Fixed dug, Fixed slip_m_per_s, Fixed rate) {
  if (rate == 0_fx) return 0_fx;
  return std::min(lerp(dug, 1_fx, rate),
                  ramp(peak_slip_m_per_s, sliding_slip_m_per_s, abs(slip_m_per_s)));
}

Fixed push_along(const WheelState& wheel, const Hub& hub, const Patch& patch, Fixed give) {
  const Fixed locked = -patch.along_m_per_s / std::max(give, car_give);
  const Fixed to_lock = (locked - hub.drive) * hub.give - wheel.speed_m_per_s;
  const Fixed braking_m_per_s = hub.braking * hub.give;
  if (abs(to_lock) <= braking_m_per_s) return locked;
  const Fixed free_tread_m_per_s =
      wheel.speed_m_per_s + hub.drive * hub.give + limit(to_lock, braking_m_per_s);
  return (free_tread_m_per_s - patch.along_m_per_s) / (give + hub.give + car_give);
}

TyrePush tyre_push(const WheelState& wheel, const Hub& hub, const Patch& patch) {
  const Fixed give = wheel.slip_m_per_s / patch.budget;
  const Fixed along = push_along(wheel, hub, patch, give);
  const Fixed across = -patch.across_m_per_s / std::max(give, least_side_give * patch.side);
  const Vec2 wanted{along, across};
  if (wide_dot(wanted, wanted) <= patch.budget.raw() * patch.budget.raw()) {
    return {along, across * patch.side};
  }
  const Fixed granted = patch.budget / length(wanted);
  return {along * granted, across * granted * patch.side};
}

/// Measures the wheel's slip at `velocity`, digs it in, and finds the grip that it has.
Patch meet_ground(WheelState& wheel, Vec2 velocity, Vec2 heading, const Grip& grip,
                  const Digging& digging, Fixed load) {
  const Fixed along_m_per_s = dot(velocity, heading);
  const Fixed across_m_per_s = dot(velocity, right_of(heading));
  wheel.spin_m_per_s = wheel.speed_m_per_s - along_m_per_s;
  wheel.slip_m_per_s = length(Vec2{wheel.spin_m_per_s, across_m_per_s});
  wheel.dug_along = dug_in(wheel.dug_along, wheel.spin_m_per_s, digging.rate);
  wheel.dug_across = dug_in(wheel.dug_across, across_m_per_s, digging.rate);
  const Fixed sliding = ramp(peak_slip_m_per_s, sliding_slip_m_per_s, wheel.slip_m_per_s);
  const Fixed friction = lerp(grip.peak, grip.sliding, sliding) + digging.grip * wheel.dug_along;
  return {along_m_per_s, across_m_per_s, friction * load * push_per_grip,
          grip.side + digging.side * wheel.dug_across};
}

void turn_wheel(WheelState& wheel, const Hub& hub, Fixed road_push) {
  wheel.speed_m_per_s = approach(wheel.speed_m_per_s + (hub.drive - road_push) * hub.give, 0_fx,
                                 hub.braking * hub.give);
}

}  // namespace

Motion roll_tyres(const CarStep& step, const Motion& motion, const WheelEfforts& efforts) {
  VehicleState& vehicle = step.car.vehicle;
  const CarSpec& spec = step.entry.spec;
  const Fixed wetness =
      step.race.conditions.wetness_at(share_driven(step.stage.route, step.race, step.car.progress));
  const Fixed wheel_give = spec.mass_kg / wheel_inertia_kg;
  // The tyres follow a heading that trails the body's: the built-in drift angle.
  const Angle trailing = Angle::from_radians(-vehicle.drift_rad);
  const Vec2 rear_heading = direction_of(trailing);
  const Vec2 front_heading = direction_of(trailing + vehicle.wheel_angle);

  Motion change;
  for (int index = 0; index < wheel_count; ++index) {
    WheelState& wheel = vehicle.wheels[index];
    const Hub hub{efforts.drive[index], efforts.braking[index], wheel_give};
    if (!wheel.gripping) {
      wheel.slip_m_per_s = wheel.spin_m_per_s = wheel.dug_along = wheel.dug_across = 0_fx;
      turn_wheel(wheel, hub, 0_fx);
      continue;
    }
    const SurfaceSpec& surface = spec_of(wheel.surface);
    Grip grip = surface.grip(step.entry.setup.tyre, wetness);
    if (!is_front_wheel(index)) grip.side -= rear_side_loss;
    const Vec2 corner = wheel_corner(spec, index);
    const Vec2 heading = is_front_wheel(index) ? front_heading : rear_heading;
    const Vec2 velocity = motion.velocity - right_of(corner) * motion.yaw_rad_per_s;
    Patch patch = meet_ground(wheel, velocity, heading, grip, surface.digging, efforts.load[index]);
    if (!spec.four_wheel_drive() && is_front_wheel(index) == (spec.front_drive_share > 0.5_fx)) {
      const Fixed traction = lerp(1_fx, two_wheel_traction, vehicle.throttle);
      patch.budget *= traction;
      patch.side /= traction;
    }
    const TyrePush push = tyre_push(wheel, hub, patch);
    turn_wheel(wheel, hub, push.along);
    change.push_at(corner, heading * push.along + right_of(heading) * push.across);
    // Drag acts at the middle, so two wheels on the verge slow the car without turning it.
    change.velocity -= motion.velocity * (grip.drag * slowing_per_drag);
  }
  return change;
}

}  // namespace hairpin
