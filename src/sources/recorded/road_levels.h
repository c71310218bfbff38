#pragma once

#include <span>
#include <vector>

#include "core/vector.h"

namespace hairpin {

/// How far the heights of a line's points may differ where it passes close to itself: not at all
/// where it meets itself, and no more than a bank can climb elsewhere. Its points are evenly
/// spaced.
class RoadLevels {
 public:
  RoadLevels(std::span<const Vec3> line, Fixed width_m);

  [[nodiscard]] bool hold(std::span<const Vec3> line) const;
  /// Smooths, cuts and fills until they do, and no slope is steeper than a stage's.
  void ease(std::vector<Vec3>& line) const;
  /// For each point, whether another part of the road is so near that the land must lie evenly.
  [[nodiscard]] std::vector<bool> crowded() const;

  /// Two points, and the most that their heights may differ.
  struct Tie {
    std::size_t a, b;
    Fixed most_m;
  };

 private:
  std::size_t points_;
  std::vector<Tie> ties_;
};

/// Moves each point half way to the middle of its neighbours, along the axes of `mask`.
void smooth(std::vector<Vec3>& line, Vec3 mask, int passes);

}  // namespace hairpin
