#pragma once

#include <span>
#include <vector>

#include "core/math/vector.h"

namespace hairpin::importer {

/// Height constraints for a road that passes close to itself. Heights must be equal where it meets
/// itself, and elsewhere may differ by what a bank can climb. The points must be evenly spaced.
class RoadLevels {
 public:
  RoadLevels(std::span<const Vec3> line, Fixed width_m);

  [[nodiscard]] bool satisfied_by(std::span<const Vec3> line) const;
  /// Smooths, cuts and fills until the constraints hold and no slope is steeper than a stage's.
  void enforce(std::vector<Vec3>& line) const;
  /// Returns, for each point, whether another part of the road is so near that the terrain between
  /// them must be smooth.
  [[nodiscard]] std::vector<bool> crowded() const;

  /// The maximum height difference between two points.
  struct Constraint {
    std::size_t a, b;
    Fixed max_m;
  };

 private:
  std::size_t points_;
  std::vector<Constraint> constraints_;
};

/// Laplacian smoothing: moves each point half way to its neighbours' mean, on the axes of `mask`.
void smooth(std::vector<Vec3>& line, Vec3 mask, int passes);

}  // namespace hairpin::importer
