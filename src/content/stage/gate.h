#pragma once

#include <cstdint>
#include <tuple>

#include "core/math/vector.h"

namespace hairpin::content {

/// A checkpoint of a skill test. A car must cross its line, or enter its circle, in the way that it
/// asks.
struct Gate {
  enum class Shape : std::uint8_t { line, circle };

  Shape shape = Shape::line;
  Vec3 centre;
  Vec2 across;     ///< The unit vector along a line.
  Fixed radius_m;  ///< For a line, this is half of its length.
  /// The directions in which the car must move and point. A zero vector allows any.
  Vec2 travel, facing;
  Fixed min_m_per_s, max_m_per_s = Fixed::largest();

  static auto fields(auto& self) {
    return std::tie(self.shape, self.centre, self.across, self.radius_m, self.travel, self.facing,
                    self.min_m_per_s, self.max_m_per_s);
  }
};

}  // namespace hairpin::content
