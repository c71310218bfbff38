#pragma once

#include <array>
#include <optional>

#include "content/stage/obstacle.h"
#include "sim/body.h"

namespace hairpin::sim {

/// The contact between two shapes that overlap when seen from above.
struct Overlap {
  Vec2 normal;  ///< The direction in which the first shape must move.
  Fixed depth_m;
  Vec2 point;
};

/// The collision shape of a car or an obstacle: an oriented bounding box that turns only about the
/// vertical.
struct UprightBox {
  Vec2 centre;
  Vec2 forward;
  Fixed half_length_m, half_width_m;
  Fixed bottom_m, top_m;

  [[nodiscard]] static UprightBox around(const Body& body, Vec3 half_size_m);
  [[nodiscard]] static UprightBox around(const content::Obstacle& obstacle);

  [[nodiscard]] std::array<Vec2, 4> corners() const;
  /// Returns the box's projected radius along the unit vector `direction`.
  [[nodiscard]] Fixed extent_m(Vec2 direction) const;
  [[nodiscard]] bool spans(Fixed low_m, Fixed high_m) const {
    return top_m > low_m && bottom_m < high_m;
  }
  /// Returns the point of the box that is nearest to `point`, which is `point` itself if it is
  /// inside.
  [[nodiscard]] Vec2 nearest_to(Vec2 point) const;

  /// Tests against a circle, or against a point if `radius_m` is 0.
  [[nodiscard]] std::optional<Overlap> overlap(Vec2 circle_centre, Fixed radius_m) const;
  /// Tests against another box, by the separating axis theorem.
  [[nodiscard]] std::optional<Overlap> overlap(const UprightBox& other) const;
};

/// Continuous collision detection tests motion in substeps of at most this length. It is well under
/// half of any car's width, so a head-on hit is never taken for a graze.
inline constexpr Fixed sweep_substep_m = 0.25_fx;

[[nodiscard]] inline int sweep_substeps(Vec2 motion) {
  return (length(motion) / sweep_substep_m).floor() + 1;
}

}  // namespace hairpin::sim
