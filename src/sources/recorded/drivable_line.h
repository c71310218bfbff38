#pragma once

#include <vector>

#include "core/vector.h"

namespace hairpin {

/// Makes a recorded line into one that a rally car can follow: evenly spaced, with no bend tighter
/// than a hairpin, no slope steeper than a stage's, and the same height wherever it meets itself.
struct DrivableLine {
  /// It is empty if less than 100 m of road is left, and ends after `longest_m`.
  DrivableLine(std::vector<Vec3> recorded, Fixed width_m, int longest_m);

  std::vector<Vec3> points;   ///< `RoadPlan::point_spacing_m` apart, with a lead-in and a run-off.
  std::vector<bool> crowded;  ///< See `RoadLevels`.

  static constexpr int lead_in_points = 15;
  static constexpr int run_off_points = 30;
};

}  // namespace hairpin
