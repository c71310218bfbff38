#include "sim/vehicle/classic/tyre_model.h"

#include <algorithm>

#include "content/car/classic/classic_spec.h"
#include "content/car/classic/classic_surface.h"
#include "sim/race/progress.h"

// The classic tyre model is Coulomb friction within a friction ellipse: each tyre's force opposes
// its slip velocity, up to a limit set by load and surface. That is too stiff to integrate
// explicitly in 40 ms steps, so each impulse is solved implicitly, as slip / compliance. The tyre's
// compliance is its present slip over its friction limit, and the inverse masses of the wheel and
// the car add to it.

namespace hairpin::sim {
namespace {

constexpr Fixed wheel_inertia_kg = 35_fx;
/// Four tyres act at once, so each one moves a quarter of the car.
constexpr Fixed car_inverse_mass = Fixed(wheel_count);
constexpr Fixed peak_slip_m_per_s = 2_fx;
constexpr Fixed sliding_slip_m_per_s = 6_fx;
/// A two-wheel-drive car has its weight over the driven wheels, which adds traction but no lateral
/// grip.
constexpr Fixed two_wheel_traction = 1.45_fx;

constexpr Fixed impulse_per_grip =
    content::in_classic_step(content::ClassicGrip::unit_m_per_s2) / wheel_count;

/// A tyre's contact patch, along and across the wheel's heading.
struct ClassicPatch {
  Fixed along_m_per_s, across_m_per_s;  ///< The hub's velocity.
  Fixed friction_limit;                 ///< The largest longitudinal impulse.
  Fixed lateral;                        ///< Scales the friction limit across the tyre.
};

/// The drive and brake impulses on one wheel, and its inverse mass.
struct WheelHub {
  Fixed drive, braking;
  Fixed inverse_mass;
};

struct TyreImpulse {
  Fixed along, across;
};

/// Ploughing builds up while the slip lasts, and drops as soon as the slip does.
Fixed ploughing_depth(Fixed dug, Fixed slip_m_per_s, Fixed rate) {
  if (rate == 0_fx) return 0_fx;
  return std::min(lerp(dug, 1_fx, rate),
                  ramp(peak_slip_m_per_s, sliding_slip_m_per_s, abs(slip_m_per_s)));
}

/// Solves the longitudinal impulse. The wheel locks if its brake is strong enough to stop it.
Fixed longitudinal_impulse(const ClassicWheel& wheel, const WheelHub& hub,
                           const ClassicPatch& patch, Fixed compliance) {
  const Fixed locked = -patch.along_m_per_s / std::max(compliance, car_inverse_mass);
  const Fixed to_lock = (locked - hub.drive) * hub.inverse_mass - wheel.speed_m_per_s;
  const Fixed braking_m_per_s = hub.braking * hub.inverse_mass;
  if (abs(to_lock) <= braking_m_per_s) return locked;
  const Fixed free_tread_m_per_s =
      wheel.speed_m_per_s + hub.drive * hub.inverse_mass + limit(to_lock, braking_m_per_s);
  return (free_tread_m_per_s - patch.along_m_per_s) /
         (compliance + hub.inverse_mass + car_inverse_mass);
}

/// Solves both impulses, and scales them back onto the friction ellipse if they exceed it.
TyreImpulse tyre_impulse(const ClassicWheel& wheel, const WheelHub& hub,
                         const ClassicPatch& patch) {
  const Fixed compliance = wheel.slip_m_per_s / patch.friction_limit;
  const Fixed along = longitudinal_impulse(wheel, hub, patch, compliance);
  const Fixed across = -patch.across_m_per_s /
                       std::max(compliance, content::classic_lateral_compliance * patch.lateral);
  const Vec2 unlimited{along, across};
  if (wide_dot(unlimited, unlimited) <= patch.friction_limit.raw() * patch.friction_limit.raw()) {
    return {along, across * patch.lateral};
  }
  const Fixed scale = patch.friction_limit / length(unlimited);
  return {along * scale, across * scale * patch.lateral};
}

/// Updates the wheel's slip and ploughing at `velocity`, and returns its contact patch.
ClassicPatch update_contact_patch(ClassicWheel& wheel, Vec2 velocity, Vec2 heading,
                                  const content::ClassicGrip& grip,
                                  const content::ClassicPloughing& ploughing, Fixed load) {
  const Fixed along_m_per_s = dot(velocity, heading);
  const Fixed across_m_per_s = dot(velocity, right_of(heading));
  wheel.spin_m_per_s = wheel.speed_m_per_s - along_m_per_s;
  wheel.slip_m_per_s = length(Vec2{wheel.spin_m_per_s, across_m_per_s});
  wheel.dug_along = ploughing_depth(wheel.dug_along, wheel.spin_m_per_s, ploughing.rate);
  wheel.dug_across = ploughing_depth(wheel.dug_across, across_m_per_s, ploughing.rate);
  const Fixed sliding = ramp(peak_slip_m_per_s, sliding_slip_m_per_s, wheel.slip_m_per_s);
  const Fixed friction = lerp(grip.peak, grip.sliding, sliding) + ploughing.grip * wheel.dug_along;
  return {along_m_per_s, across_m_per_s, friction * load * impulse_per_grip,
          lerp(grip.peak_lateral, grip.sliding_lateral, sliding) +
              ploughing.lateral * wheel.dug_across};
}

/// Returns the corner of the car's box at `wheel`, which is where its tyre force acts.
constexpr Vec2 wheel_corner(const content::CarSpec& spec, int wheel) {
  return {is_left_wheel(wheel) ? -spec.half_size_m.x : spec.half_size_m.x,
          is_front_wheel(wheel) ? -spec.half_size_m.z : spec.half_size_m.z};
}

void integrate_wheel_spin(ClassicWheel& wheel, const WheelHub& hub, Fixed road_impulse) {
  wheel.speed_m_per_s =
      approach(wheel.speed_m_per_s + (hub.drive - road_impulse) * hub.inverse_mass, 0_fx,
               hub.braking * hub.inverse_mass);
}

}  // namespace

PlanarMotion solve_tyres(const ClassicStep& step, const PlanarMotion& motion,
                         const WheelInputs& inputs) {
  ClassicState& vehicle = step.vehicle;
  const content::CarSpec& spec = step.entry.spec;
  const Fixed wetness = step.race.conditions.wetness_at(
      fraction_driven(step.stage.route, step.race, step.car.progress));
  const Fixed wheel_inverse_mass = spec.mass_kg / wheel_inertia_kg;
  // The tyres follow a heading that trails the body's by the drift angle.
  const Angle trailing = Angle::from_radians(-vehicle.drift_rad);
  const Vec2 rear_heading = direction_of(trailing);
  const Vec2 front_heading = direction_of(trailing + vehicle.wheel_angle);

  PlanarMotion change;
  for (int index = 0; index < wheel_count; ++index) {
    ClassicWheel& wheel = vehicle.wheels[index];
    const WheelHub hub{inputs.drive[index], inputs.braking[index], wheel_inverse_mass};
    if (!wheel.gripping) {
      wheel.slip_m_per_s = wheel.spin_m_per_s = wheel.dug_along = wheel.dug_across = 0_fx;
      integrate_wheel_spin(wheel, hub, 0_fx);
      continue;
    }
    const content::ClassicSurface& surface = content::classic_surface(wheel.surface);
    const content::ClassicGrip grip = surface.grip(step.entry.setup.tyre, wetness);
    const Vec2 corner = wheel_corner(spec, index);
    const Vec2 heading = is_front_wheel(index) ? front_heading : rear_heading;
    const Vec2 velocity = motion.velocity - right_of(corner) * motion.yaw_rad_per_s;
    ClassicPatch patch =
        update_contact_patch(wheel, velocity, heading, grip, surface.ploughing, inputs.load[index]);
    if (!is_front_wheel(index)) patch.lateral -= content::ClassicGrip::rear_lateral_loss;
    if (!spec.four_wheel_drive() && is_front_wheel(index) == (spec.front_drive_fraction > 0.5_fx)) {
      const Fixed traction = lerp(1_fx, two_wheel_traction, vehicle.throttle);
      patch.friction_limit *= traction;
      patch.lateral /= traction;
    }
    const TyreImpulse impulse = tyre_impulse(wheel, hub, patch);
    integrate_wheel_spin(wheel, hub, impulse.along);
    change.apply_impulse(corner, heading * impulse.along + right_of(heading) * impulse.across);
    // Rolling resistance acts at the centre, so two wheels on the verge slow the car without
    // turning it.
    change.velocity -= motion.velocity * (grip.drag * wheel_slowing_per_drag);
  }
  return change;
}

}  // namespace hairpin::sim
