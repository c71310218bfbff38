#include "sim/vehicle/simulation/chassis.h"

#include <algorithm>
#include <variant>

namespace hairpin::sim {

Vec3 gyration_of(const content::CarSpec& car) {
  // A measured Rally2 car has 1.49, 1.54 and 0.31 m², at 4.0 m long and 1.82 m wide.
  const Fixed length_m2 = square(car.half_size_m.z * 2);
  return {length_m2 * 0.088_fx, length_m2 * 0.092_fx, square(car.half_size_m.x * 2) * 0.1_fx};
}

Chassis Chassis::of(const content::CarSpec& car, const content::CarSetup& setup) {
  using enum content::Setting;
  constexpr Fixed full_travel_m = 0.28_fx, tarmac_ride_m = 0.12_fx, stop_clearance_mm = 40_fx;
  const auto& spec = std::get<content::SimulationSpec>(car.handling);
  const auto value = [&](content::Setting setting) { return spec.value_of(car, setup, setting); };
  const Fixed mass_t = car.mass_kg / 1000;
  const Fixed sprung_t = mass_t - spec.unsprung_kg * 4 / 1000;
  const Fixed ride_m = value(ride_height) / 1000;
  const Fixed height_m = spec.centre_of_mass_height_m + ride_m - tarmac_ride_m;
  const Fixed lift_m = ride_m - underside_height_m;
  const Vec3 inertia = gyration_of(car) * mass_t;
  const Fixed travel_scale = spec.travel_m / full_travel_m;
  const Fixed brakes_kn = mass_t * content::full_braking_m_per_s2 * value(brake_pressure) / 100;

  const auto axle = [&](bool front) {
    const auto share = [front](Fixed of_front) { return front ? of_front : 1_fx - of_front; };
    const Fixed weight = share(spec.front_weight_fraction);
    return AxleTuning{.z_m = spec.wheelbase_m * (1_fx - weight) * (front ? -1 : 1),
                      .preload_kn = (mass_t * weight / 2 - spec.unsprung_kg / 1000) *
                                    content::real_gravity_m_per_s2,
                      .spring_kn_per_mm = value(front ? front_springs : rear_springs) / 1000,
                      .bar_kn_per_mm = value(front ? front_bar : rear_bar) / 1000,
                      .bump_kn_s_per_m = value(bump_damping) / 500 * weight,
                      .rebound_kn_s_per_m = value(rebound_damping) / 500 * weight,
                      .brake_kn = brakes_kn * share(value(brake_bias) / 100) / 2,
                      .locking = value(front ? front_differential : rear_differential) / 100};
  };
  // A wheel, with its brake and shaft, turns like a third of the unsprung mass at the tread.
  const Fixed wheel_mass_t = spec.unsprung_kg / 3000;
  return {.centre_of_mass_m = {0_fx, height_m - lift_m - car.half_size_m.y,
                               spec.wheelbase_m * (0.5_fx - spec.front_weight_fraction)},
          .mass_t = mass_t,
          .inverse_mass = {1_fx / mass_t, 1_fx / sprung_t, 1_fx / mass_t},
          .inverse_inertia = {1_fx / inertia.x, 1_fx / inertia.y, 1_fx / inertia.z},
          .inverse_unsprung_mass = 1000_fx / spec.unsprung_kg,
          .wheel_mass_t = wheel_mass_t,
          .inverse_wheel_mass = 1_fx / wheel_mass_t,
          .lift_m = lift_m,
          .tread_y = -height_m,
          .bump_mm = (value(ride_height) - stop_clearance_mm) * travel_scale,
          .droop_mm = (content::is_for_tarmac(setup.tyre) ? 100_fx : 140_fx) * travel_scale,
          .axles = {axle(true), axle(false)},
          .front_drive_fraction =
              car.four_wheel_drive() ? value(torque_split) / 100 : car.front_drive_fraction,
          .centre_locking = value(centre_differential) / 100,
          .final_drive = value(top_speed) / 3.6_fx / spec.indicated_top_speed_m_per_s(),
          .clutch_n_m = std::ranges::max(spec.engine.torque_n_m) * 1.5_fx};
}

}  // namespace hairpin::sim
