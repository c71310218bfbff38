#pragma once

#include <vector>

#include "content/stage/stage.h"

namespace hairpin::ai {

/// The room for a car across the road at one place. Offsets are from the centre line, and grow to
/// the right.
struct CrossSection {
  Vec3 centre;
  Vec2 right;
  /// The car's centre may be anywhere between these offsets.
  Fixed min_m, max_m;
  /// The offsets of the nearest wall or obstacle on each side.
  Fixed left_solid_m, right_solid_m;

  [[nodiscard]] Vec2 at(Fixed right_m) const { return flat(centre) + right * right_m; }
};

/// The strip of ground that a car can safely use: the road, and the inside verge of a tight bend
/// where that is smooth and clear. It is measured from the stage's ground, walls and obstacles.
struct Corridor {
  /// The number of sections is a multiple of this, so that a loop can be thinned out evenly.
  static constexpr int max_stride = 4;

  /// The sections are evenly spaced in the route's distance. A loop does not repeat its first.
  std::vector<CrossSection> sections;
  Fixed first_m, spacing_m;
  bool loop = false;

  /// `route` is the stage's route, or one that takes some of its branches. The car is kept
  /// `margin_m` further from the edges than an expert needs.
  [[nodiscard]] static Corridor measure(const content::Stage& stage, const content::Route& route,
                                        Fixed margin_m);

  [[nodiscard]] int size() const { return static_cast<int>(sections.size()); }
  /// Wraps an index round a loop, or clamps it to the ends of an open route.
  [[nodiscard]] int wrapped(int index) const {
    if (index >= 0 && index < size()) return index;
    if (loop) return (index % size() + size()) % size();
    return index < 0 ? 0 : size() - 1;
  }
  [[nodiscard]] const CrossSection& operator[](int index) const { return sections[wrapped(index)]; }
};

}  // namespace hairpin::ai
