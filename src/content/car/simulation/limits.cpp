#include <algorithm>

#include "content/car/car_spec.h"
#include "content/car/simulation/simulation_surface.h"

namespace hairpin::content {
namespace {

/// Returns the side force that a car can hold in a bend, for each unit of its weight.
Fixed cornering_g(const SimulationSurface& surface, Fixed friction, Fixed front_drive_fraction,
                  Fixed front_weight_fraction) {
  // Cornering moves load to the outer tyres, which grip less for it. A rally car corners at an
  // angle whose sine is about a quarter, and ploughs by that much.
  constexpr Fixed load_transfer_loss = 0.07_fx, usual_sine = 0.25_fx;
  const Fixed kept = 1_fx - load_transfer_loss * friction;
  if (front_drive_fraction < 1_fx)
    return friction * kept + surface.ploughing * usual_sine * std::min(friction * 2, 1_fx);
  // Front drive cannot hold a slide, and the tyres that steer also pull against soft ground.
  constexpr Fixed max_pull = 0.7_fx;
  const Fixed pull = std::min(surface.rolling / front_weight_fraction, friction * max_pull);
  return sqrt(square(friction) - square(pull)) * kept;
}

SurfaceLimits limits_on(const SimulationSurface& surface, Fixed friction, Fixed lateral_g) {
  constexpr Fixed usual_m_per_s = 25_fx;
  return {.cornering_m_per_s2 = real_gravity_m_per_s2 * lateral_g,
          .braking_m_per_s2 = real_gravity_m_per_s2 * friction * (1_fx + surface.sliding) / 2,
          .drag_per_s = real_gravity_m_per_s2 * surface.rolling / usual_m_per_s +
                        surface.wading_per_m * usual_m_per_s,
          .peak_slip = surface.peak_slip_across};
}

}  // namespace

VehicleLimits SimulationSpec::limits(const CarSpec& car, const CarSetup& setup,
                                     Fixed wetness) const {
  constexpr Fixed power_at_wheels = 0.8_fx, key_period_s = 0.04_fx, usual_m_per_s = 20_fx;
  const Fixed top_m_per_s = value_of(car, setup, Setting::top_speed) / 3.6_fx;
  // Acceleration moves about a tenth of the weight to the rear.
  const Fixed front_load = front_weight_fraction - 0.1_fx;
  const Fixed two_wheel_traction =
      car.front_drive_fraction > 0.5_fx ? front_load : 1_fx - front_load;
  const Fixed key_turn_per_s =
      setup.aids.steering ? aided_key_turn_per_s : unaided_key_turn_per_s(usual_m_per_s);
  VehicleLimits limits{
      .gravity_m_per_s2 = real_gravity_m_per_s2,
      .max_speed_m_per_s = top_m_per_s + 5_fx,
      .max_jump_m_per_s = 38_fx,
      .max_landing_m_per_s = 3.5_fx + travel_m * (is_for_tarmac(setup.tyre) ? 8 : 14),
      .wheel_droop_m = travel_m / 2,
      .wheelbase_m = wheelbase_m,
      .top_speed_m_per_s = top_m_per_s,
      .power_w_per_kg = mul_div(engine.peak_power_kw(), power_at_wheels * 1000, car.mass_kg),
      .brakes_m_per_s2 =
          full_braking_m_per_s2 * value_of(car, setup, Setting::brake_pressure) / 100,
      .traction = car.four_wheel_drive() ? 0.95_fx : two_wheel_traction,
      .rear_drive_bias = std::max(1_fx - car.front_drive_fraction * 2, 0_fx),
      .air_drag_per_m = half_air_density_kg_per_m3 * drag_area_m2 / car.mass_kg,
      .downforce_per_m = half_air_density_kg_per_m3 * downforce_area_m2 / car.mass_kg,
      .feels_hills = true,
      .has_steering_aid = setup.aids.steering,
      .lock = {steering_lock, steering_lock, 1_fx},
      .key_steering = {key_turn_per_s * key_period_s, key_centring_per_s * key_period_s, false}};
  for (const Surface kind : all_of<Surface>()) {
    const SimulationSurface& surface = simulation_surface(kind);
    const Fixed friction = surface.grip(setup.tyre, wetness) * tyre_grip;
    limits.surfaces[index_of(kind)] =
        limits_on(surface, friction,
                  cornering_g(surface, friction, car.front_drive_fraction, front_weight_fraction));
  }
  return limits;
}

}  // namespace hairpin::content
