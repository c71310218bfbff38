#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "content/car/car_setup.h"
#include "content/car/vehicle_limits.h"

namespace hairpin::content {

struct CarSpec;

inline constexpr Fixed real_gravity_m_per_s2 = 9.81_fx;

/// The steering keys move the input at these rates, in full locks a second.
inline constexpr Fixed aided_key_turn_per_s = 5_fx, key_centring_per_s = 8_fx;
/// Without the steering aid the keys are slower, and more so at speed.
[[nodiscard]] constexpr Fixed unaided_key_turn_per_s(Fixed m_per_s) {
  return 2.5_fx / (1_fx + m_per_s / 12);
}
inline constexpr Fixed half_air_density_kg_per_m3 = 0.6_fx;
/// At a pressure of 100%, the brakes can slow a car by this much.
inline constexpr Fixed full_braking_m_per_s2 = 15.2_fx;

struct EngineSpec {
  Fixed idle_rpm, limiter_rpm;
  /// At full throttle and full boost, at even steps from 0 rpm to the limiter.
  std::array<Fixed, 9> torque_n_m{};
  Fixed unboosted_fraction = 1_fx;  ///< The part of that torque that needs no boost.
  Fixed turbo_lag_s;
  Fixed inertia_kg_m2;

  [[nodiscard]] Fixed torque_at(Fixed rpm) const;
  [[nodiscard]] Fixed peak_power_kw() const;

  static auto fields(auto& self) {
    return std::tie(self.idle_rpm, self.limiter_rpm, self.torque_n_m, self.unboosted_fraction,
                    self.turbo_lag_s, self.inertia_kg_m2);
  }
};

enum class GearboxKind : std::uint8_t { sequential, h_pattern };
constexpr auto enum_names(GearboxKind /*tag*/) { return std::array{"sequential", "h-pattern"}; }

enum class Drive : std::uint8_t { front, rear, four };
constexpr auto enum_names(Drive /*tag*/) { return std::array{"front", "rear", "four"}; }

/// What a car file may change in its class. Each member that is empty keeps the class's value.
struct CarModifications {
  static constexpr int min_mass_kg = 500, max_mass_kg = 3000;
  static constexpr int min_power_kw = 30, max_power_kw = 600;
  static constexpr int min_gear_km_per_h = 25, max_gear_km_per_h = 300, min_gears = 3;

  std::optional<Fixed> mass_kg;  ///< Without the crew.
  std::optional<Fixed> power_kw;
  std::optional<Drive> drive;
  /// The speed at the limiter in each gear, in rising order. There are at most six.
  std::vector<Fixed> gears_km_per_h;

  [[nodiscard]] bool any() const { return mass_kg || power_kw || drive || !gears_km_per_h.empty(); }
};

/// A car's physical data for the simulation model, from assets/simulation/classes.toml. The mass,
/// with the crew, and the split of the drive are in `CarSpec`.
struct SimulationSpec {
  Fixed wheelbase_m, track_m;
  Fixed front_weight_fraction;
  Fixed centre_of_mass_height_m;  ///< At the ride height for tarmac.
  Fixed wheel_radius_m, unsprung_kg;
  Fixed travel_m;   ///< Between the stops, on gravel.
  Fixed tyre_grip;  ///< The friction of its period's tyres, as a fraction of modern ones'.
  Fixed drag_area_m2, downforce_area_m2;
  Angle steering_lock;
  EngineSpec engine;
  GearboxKind gearbox = GearboxKind::sequential;
  int top_gear = 0;
  std::array<Fixed, 6> gears_m_per_s{};  ///< The road speed at the limiter in each gear.
  Fixed idle_revs, max_revs;             ///< As fractions of the limiter's.

  /// Returns the class's setting in real units, at the set-up's position. The standard position
  /// depends on the tyres, because those say what the surface is.
  [[nodiscard]] Fixed value_of(const CarSpec& car, const CarSetup& setup, Setting setting) const;

  [[nodiscard]] VehicleLimits limits(const CarSpec& car, const CarSetup& setup,
                                     Fixed wetness) const;
  [[nodiscard]] Fixed acceleration_m_per_s2(const CarSpec& car) const;
  [[nodiscard]] Fixed indicated_top_speed_m_per_s() const { return gears_m_per_s[top_gear - 1]; }
  [[nodiscard]] Fixed limiter_rpm() const { return engine.limiter_rpm; }
  void boost_engine();

  static auto fields(auto& self) {
    return std::tie(self.wheelbase_m, self.track_m, self.front_weight_fraction,
                    self.centre_of_mass_height_m, self.wheel_radius_m, self.unsprung_kg,
                    self.travel_m, self.tyre_grip, self.drag_area_m2, self.downforce_area_m2,
                    self.steering_lock, self.engine, self.gearbox, self.top_gear,
                    self.gears_m_per_s, self.idle_revs, self.max_revs);
  }
};

/// Returns the unit of `SimulationSpec::value_of`, such as "N/mm".
[[nodiscard]] std::string_view unit_of(Setting setting);
/// Returns whether the car has the part that `setting` adjusts.
[[nodiscard]] bool has_setting(const CarSpec& car, Setting setting);

/// Returns the simulation's version of a classic car. It has the same size, and the physical data
/// of the class that is most like it.
[[nodiscard]] CarSpec simulation_version(const CarSpec& classic,
                                         const CarModifications& modifications = {});

}  // namespace hairpin::content
