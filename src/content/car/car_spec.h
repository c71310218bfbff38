#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <variant>
#include <vector>

#include "content/car/car_setup.h"
#include "content/car/classic/classic_spec.h"
#include "content/car/simulation/simulation_spec.h"
#include "content/car/vehicle_limits.h"
#include "content/handling.h"
#include "core/math/vector.h"

namespace hairpin::content {

/// The data that only one handling model uses. The alternative selects the model that drives the
/// car. A new model goes last, because the index is hashed.
using HandlingSpec = std::variant<ClassicSpec, SimulationSpec>;

/// The ranges of a car's instruments. Revs are fractions of the limiter's.
struct EngineRange {
  int top_gear = 0;
  Fixed idle_revs, max_revs;
  Fixed limiter_rpm;
};

/// The physical description of one class of car. Its origin is the centre of its bounding box,
/// whose floor is where the tyres meet the ground.
struct CarSpec {
  Vec3 half_size_m;  ///< Half of the width, height and length.
  Fixed mass_kg;
  Fixed front_drive_fraction;
  HandlingSpec handling;
  bool turbo = false;

  [[nodiscard]] Handling model() const { return static_cast<Handling>(handling.index()); }
  [[nodiscard]] bool four_wheel_drive() const {
    return front_drive_fraction > 0.25_fx && front_drive_fraction < 0.75_fx;
  }
  [[nodiscard]] EngineRange engine_range() const;
  /// Returns what the car can do with `setup`, at a `wetness` from 0 to 1.
  [[nodiscard]] VehicleLimits limits(const CarSetup& setup, Fixed wetness) const;
  /// Returns the acceleration in third gear at full throttle, by which cars are compared.
  [[nodiscard]] Fixed acceleration_m_per_s2() const;
  /// Returns what the speedometer shows at the limiter in top gear, with standard gearing.
  [[nodiscard]] Fixed indicated_top_speed_m_per_s() const;
  /// Applies the cheat that makes cars faster.
  void boost_engine();

  static auto fields(auto& self) {
    return std::tie(self.half_size_m, self.mass_kg, self.front_drive_fraction, self.handling,
                    self.turbo);
  }
};

/// Returns the class `name` of assets/classes.toml.
[[nodiscard]] CarSpec car_class(std::string_view name);
[[nodiscard]] std::vector<std::string> car_class_names();

}  // namespace hairpin::content
