#pragma once

#include <array>
#include <cstdint>

#include "core/math/vector.h"
#include "core/names.h"

namespace hairpin::content {

/// The upright collision volume of a piece of scenery.
struct Obstacle {
  enum class Shape : std::uint8_t { cylinder, box };
  enum class Kind : std::uint8_t {
    fixed,
    low,      ///< It only jolts the wheels.
    movable,  ///< It can be knocked over.
    soft,     ///< A bush, which slows a car that ploughs through it.
  };

  Shape shape = Shape::cylinder;
  Kind kind = Kind::fixed;
  Vec3 foot;  ///< The centre of its base.
  Fixed height_m;
  Fixed half_length_m;  ///< A cylinder's radius, or half of a box's length along `direction`.
  Fixed half_width_m;   ///< Only a box has this.
  Vec2 direction{0_fx, -1_fx};

  /// Returns the radius of its bounding circle on the map.
  [[nodiscard]] Fixed bounding_radius_m() const {
    return length(Vec2{half_length_m, half_width_m});
  }

  static auto fields(auto& self) {
    return std::tie(self.shape, self.kind, self.foot, self.height_m, self.half_length_m,
                    self.half_width_m, self.direction);
  }
};

constexpr auto enum_names(Obstacle::Kind /*tag*/) {
  return std::array{"fixed", "low", "movable", "soft"};
}

}  // namespace hairpin::content
