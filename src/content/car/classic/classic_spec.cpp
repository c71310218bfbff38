#include "content/car/classic/classic_spec.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "content/car/car_spec.h"
#include "content/car/classic/classic_surface.h"

namespace hairpin::content {
namespace {

struct GearSet {
  /// The road speed for each unit of revs, before the final drive.
  std::array<Fixed, ClassicSpec::top_gear> speeds;
  Fixed added_torque;
};

constexpr std::array gear_sets{
    GearSet{{0.303_fx, 0.395_fx, 0.480_fx, 0.547_fx, 0.605_fx, 0.660_fx}, 0.015_fx},
    GearSet{{0.311_fx, 0.414_fx, 0.515_fx, 0.600_fx, 0.677_fx, 0.756_fx}, 0.0075_fx},
    GearSet{{0.318_fx, 0.433_fx, 0.551_fx, 0.654_fx, 0.750_fx, 0.851_fx}, 0_fx},
    GearSet{{0.326_fx, 0.452_fx, 0.586_fx, 0.707_fx, 0.822_fx, 0.947_fx}, -0.0075_fx},
    GearSet{{0.333_fx, 0.471_fx, 0.621_fx, 0.760_fx, 0.894_fx, 1.042_fx}, -0.015_fx}};
constexpr Fixed final_drive_ratio = 1.14_fx;

constexpr Fixed m_per_s_per_engine_unit = 6.25_fx;
constexpr Fixed newtons_per_torque_unit = 15'900_fx;
constexpr int squared_revs_per_friction_torque = 500;

Fixed gear_ratio(Gearing gearing, int gear) {
  return final_drive_ratio / gear_sets[index_of(gearing)].speeds[gear - 1];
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
  VehicleLimits limits{.gravity_m_per_s2 = classic_gravity_m_per_s2,
                       .max_speed_m_per_s = 60_fx,
                       .max_jump_m_per_s = 43_fx,
                       .max_landing_m_per_s = 19_fx,
                       .wheel_droop_m = 0.5_fx,
                       .cornering_compliance_s = in_classic_step(classic_lateral_compliance) / 4,
                       .lock = classic_steering_lock,
                       .key_steering = classic_key_steering};
  for (std::size_t surface = 0; surface < limits.surfaces.size(); ++surface) {
    const ClassicGrip grip = classic_surface(static_cast<Surface>(surface)).grip(tyre, wetness);
    const Fixed sliding_m_per_s2 = grip.sliding * ClassicGrip::unit_m_per_s2;
    const Fixed lateral = grip.sliding_lateral - ClassicGrip::rear_lateral_loss / 2;
    limits.surfaces[surface] = {sliding_m_per_s2 * lateral, sliding_m_per_s2,
                                grip.drag * ClassicGrip::slowing_per_drag};
  }
  return limits;
}

}  // namespace hairpin::content
