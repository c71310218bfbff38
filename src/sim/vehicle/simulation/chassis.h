#pragma once

#include <array>
#include <tuple>

#include "content/car/car_spec.h"

// The simulation model works in tonnes and kilonewtons, and measures deflections in millimetres,
// because those keep its numbers within a `Fixed`'s range and well above its resolution.

namespace hairpin::sim {

struct AxleTuning {
  Fixed z_m;         ///< Its distance behind the centre of mass.
  Fixed preload_kn;  ///< The load on each spring of a car at rest.
  Fixed spring_kn_per_mm, bar_kn_per_mm;
  Fixed bump_kn_s_per_m, rebound_kn_s_per_m;
  Fixed brake_kn;  ///< The force at each tread, at full pedal.
  Fixed locking;   ///< The fraction of its input with which the differential resists slip.

  static auto fields(auto& self) {
    return std::tie(self.z_m, self.preload_kn, self.spring_kn_per_mm, self.bar_kn_per_mm,
                    self.bump_kn_s_per_m, self.rebound_kn_s_per_m, self.brake_kn, self.locking);
  }
};

/// A car's class and set-up, in the form that a step needs.
struct Chassis {
  Vec3 centre_of_mass_m;  ///< In the body's local space.
  Fixed mass_t;
  /// Along the springs the body moves without its wheels, so its mass is lower that way.
  Vec3 inverse_mass;
  Vec3 inverse_inertia;
  Fixed inverse_unsprung_mass;
  /// A wheel's inertia, as the mass that would have it at the tread.
  Fixed wheel_mass_t, inverse_wheel_mass;
  Fixed lift_m;   ///< How far the ride height raises the body above where it is modelled.
  Fixed tread_y;  ///< The height of the tyres' undersides at rest, from the centre of mass.
  Fixed bump_mm, droop_mm;  ///< The travel to each stop.
  std::array<AxleTuning, 2> axles;
  Fixed front_drive_fraction, centre_locking;
  Fixed final_drive;  ///< It multiplies the class's speed in each gear.
  Fixed clutch_n_m;

  [[nodiscard]] static Chassis of(const content::CarSpec& car, const content::CarSetup& setup);

  static auto fields(auto& self) {
    return std::tie(self.centre_of_mass_m, self.mass_t, self.inverse_mass, self.inverse_inertia,
                    self.inverse_unsprung_mass, self.wheel_mass_t, self.inverse_wheel_mass,
                    self.lift_m, self.tread_y, self.bump_mm, self.droop_mm, self.axles,
                    self.front_drive_fraction, self.centre_locking, self.final_drive,
                    self.clutch_n_m);
  }
};

/// The underside is this far above the floor of the car's box.
inline constexpr Fixed underside_height_m = 0.15_fx;

/// Returns the squared radii of gyration in pitch, yaw and roll.
[[nodiscard]] Vec3 gyration_of(const content::CarSpec& car);

}  // namespace hairpin::sim
