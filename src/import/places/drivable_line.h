#pragma once

#include <vector>

#include "core/math/vector.h"

namespace hairpin::importer {

/// A recorded line, reshaped so that a rally car can follow it. It is evenly spaced, has no bend
/// tighter than a hairpin and no slope steeper than a stage's, and is level where it meets itself.
struct DrivableLine {
  /// The line is empty if less than 100 m of road is left, and is truncated at `longest_m`.
  DrivableLine(std::vector<Vec3> recorded, Fixed width_m, int longest_m);

  /// They are `RoadPlan::point_spacing_m` apart, and include a lead-in and a run-off.
  std::vector<Vec3> points;
  std::vector<bool> crowded;  ///< See `RoadLevels::crowded`.

  static constexpr int lead_in_points = 15;
  static constexpr int run_off_points = 30;
};

}  // namespace hairpin::importer
