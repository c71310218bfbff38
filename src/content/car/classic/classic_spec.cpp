#include "content/car/classic/classic_spec.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "content/car/car_spec.h"
#include "content/car/classic/classic_surface.h"

namespace hairpin::content {
namespace {

struct GearSet {
  std::array<Fixed, ClassicSpec::top_gear> ratios;
  Fixed added_torque;
};

constexpr std::array gear_sets{
    GearSet{{3.76_fx, 2.89_fx, 2.38_fx, 2.08_fx, 1.88_fx, 1.73_fx}, 0.015_fx},
    GearSet{{3.67_fx, 2.75_fx, 2.21_fx, 1.90_fx, 1.68_fx, 1.51_fx}, 0.0075_fx},
    GearSet{{3.58_fx, 2.63_fx, 2.07_fx, 1.74_fx, 1.52_fx, 1.34_fx}, 0_fx},
    GearSet{{3.50_fx, 2.52_fx, 1.95_fx, 1.61_fx, 1.39_fx, 1.20_fx}, -0.0075_fx},
    GearSet{{3.42_fx, 2.42_fx, 1.84_fx, 1.50_fx, 1.28_fx, 1.09_fx}, -0.015_fx}};

constexpr Fixed m_per_s_per_engine_unit = 6.25_fx;
constexpr Fixed newtons_per_torque_unit = 15'900_fx;
constexpr int squared_revs_per_friction_torque = 500;

Fixed gear_ratio(Gearing gearing, int gear) {
  return gear_sets[index_of(gearing)].ratios[gear - 1];
}

}  // namespace

Fixed ClassicSpec::geared_m_per_s(Gearing gearing, int gear) const {
  return mul_div(limiter, m_per_s_per_engine_unit, gear_ratio(gearing, gear));
}

Fixed ClassicSpec::gross_torque(Gearing gearing) const {
  return torque + gear_sets[index_of(gearing)].added_torque;
}

Fixed ClassicSpec::friction_torque(Fixed revs) const {
  return square(revs * limiter) / squared_revs_per_friction_torque;
}

Fixed ClassicSpec::thrust_m_per_s2(const CarSpec& car, Gearing gearing, int gear,
                                   Fixed net_torque) const {
  // A car with one driven axle has smaller transmission losses.
  if (car.front_drive_fraction == 0_fx || car.front_drive_fraction == 1_fx) net_torque *= 1.1_fx;
  return mul_div(net_torque * gear_ratio(gearing, gear), newtons_per_torque_unit, car.mass_kg);
}

VehicleLimits ClassicSpec::limits(const CarSpec& car, const CarSetup& setup, Fixed wetness) const {
  constexpr Fixed mean_revs = 0.88_fx;
  VehicleLimits result = classic_limits(setup.tyre, wetness);
  // Tyre forces act at the corners of the car's box.
  result.wheelbase_m = car.half_size_m.z * 2;
  result.top_speed_m_per_s = geared_m_per_s(setup.gearing, top_gear) * max_revs;
  result.power_w_per_kg =
      thrust_m_per_s2(car, setup.gearing, top_gear,
                      gross_torque(setup.gearing) - friction_torque(mean_revs)) *
      geared_m_per_s(setup.gearing, top_gear) * mean_revs;
  result.brakes_m_per_s2 = classic_brakes_m_per_s2(setup.brake_power);
  return result;
}

Fixed ClassicSpec::acceleration_m_per_s2(const CarSpec& car) const {
  return thrust_m_per_s2(car, Gearing::standard, 3,
                         gross_torque(Gearing::standard) - friction_torque(0.8_fx));
}

Fixed ClassicSpec::indicated_top_speed_m_per_s() const {
  return geared_m_per_s(Gearing::standard, top_gear) * classic_speedometer_scale;
}

void ClassicSpec::boost_engine() {
  torque *= 2_fx;
  limiter *= 1.3_fx;
}

VehicleLimits classic_limits(Tyre tyre, Fixed wetness) {
  constexpr Fixed slowing_per_drag = 1.25_fx;
  VehicleLimits limits{.gravity_m_per_s2 = classic_gravity_m_per_s2,
                       .max_speed_m_per_s = 60_fx,
                       .max_jump_m_per_s = 43_fx,
                       .max_landing_m_per_s = 19_fx,
                       .wheel_droop_m = 0.5_fx,
                       .lock = classic_steering_lock,
                       .key_steering = classic_key_steering};
  for (std::size_t surface = 0; surface < limits.surfaces.size(); ++surface) {
    const ClassicGrip grip = classic_surface(static_cast<Surface>(surface)).grip(tyre, wetness);
    const Fixed sliding_m_per_s2 = grip.sliding * ClassicGrip::unit_m_per_s2;
    const Fixed lateral = grip.lateral - ClassicGrip::rear_lateral_loss / 2;
    limits.surfaces[surface] = {sliding_m_per_s2 * lateral, sliding_m_per_s2,
                                grip.drag * slowing_per_drag};
  }
  return limits;
}

}  // namespace hairpin::content
