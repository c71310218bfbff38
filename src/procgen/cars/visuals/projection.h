#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>

#include "procgen/cars/visuals/outline.h"

// In body space x is to the right, the ground is at y = 0, and z runs back from the nose at 0.

namespace hairpin::procgen {

/// The orthographic views of a blueprint. The side is seen in (z, y), the top in (x, z), and the
/// ends in (x, y).
enum class BodyView : std::uint8_t { side, top, front, rear };
constexpr auto enum_names(BodyView /*tag*/) { return std::array{"side", "top", "front", "rear"}; }

[[nodiscard]] inline glm::vec2 seen_from(BodyView view, glm::vec3 point) {
  if (view == BodyView::side) return {point.z, point.y};
  return {point.x, view == BodyView::top ? point.z : point.y};
}

/// The inverse of `seen_from`, for a point in the view's own plane.
[[nodiscard]] inline glm::vec3 in_plane_of(BodyView view, glm::vec2 point) {
  if (view == BodyView::side) return {0, point.y, point.x};
  return view == BodyView::top ? glm::vec3(point.x, 0, point.y) : glm::vec3(point, 0);
}

/// Returns the direction from the car towards the viewer.
[[nodiscard]] inline glm::vec3 towards_viewer(BodyView view) {
  constexpr std::array<glm::vec3, 4> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};
  return axes[index_of(view)];
}

/// The two surfaces of a body.
enum class BodyZone : std::uint8_t { lower_body, greenhouse, both };

/// An outline that is projected on to the right half of a body.
struct ProjectedOutline {
  BodyView view = BodyView::side;
  Outline outline;
  BodyZone zone = BodyZone::lower_body;
  /// It stops at this coordinate along `towards_viewer`.
  float back_m = -1e3F;
  /// It skips surfaces whose normal has less than this along `towards_viewer`.
  float min_facing = -1;

  [[nodiscard]] bool applies_to(BodyZone other, glm::vec3 normal) const {
    return (zone == other || zone == BodyZone::both) &&
           glm::dot(normal, towards_viewer(view)) >= min_facing;
  }
  /// Returns how far a point is beyond `back_m`.
  [[nodiscard]] float behind_m(glm::vec3 point) const {
    return back_m - glm::dot(point, towards_viewer(view));
  }
};

}  // namespace hairpin::procgen
