#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>

#include "gfx/mesh_builder.h"

// Smooth closed surfaces through cross-sections, from which people are made.

namespace hairpin::content {

/// A distant figure has about 130 triangles, and each level has several times as many as the last.
enum class FigureDetail : std::uint8_t { distant, middle, near, portrait };

/// `place` is a height, or a place along a `Limb`. The other lengths are from the axis.
struct BodySection {
  float place, half_width_m, front_m, back_m;

  /// `round` runs from 0 at the back, through the right side, to 1. At a `squareness` of 0 the
  /// section is an ellipse.
  [[nodiscard]] glm::vec3 outline(float round, float squareness = 0) const;
};

/// Interpolates with a Catmull-Rom spline. `along` runs from 0 at the first key to 1 at the last.
[[nodiscard]] BodySection section_along(std::span<const BodySection> keys, float along);

struct LoftPoint {
  glm::vec3 position;
  float texture_v = 0;
};

/// Adds a tube. Both of `point`'s arguments run from 0 to 1, and `along` runs upwards.
void add_body_loft(gfx::MeshBuilder& mesh, int bands, int sides,
                   const std::function<LoftPoint(float round, float along)>& point);

/// Chooses a number of bands or sides for a level of detail.
[[nodiscard]] inline int for_detail(FigureDetail detail, glm::ivec4 counts) {
  return counts[static_cast<int>(detail)];
}

/// Returns a bell curve, which is 1 at 0 and about a third at `width` from there.
[[nodiscard]] inline float bell(float offset, float width) {
  const float falling = std::max(1 - 0.25F * offset * offset / (width * width), 0.0F);
  return falling * falling * falling * falling;
}

}  // namespace hairpin::content
