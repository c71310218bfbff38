#pragma once

#include <glm/glm.hpp>

#include "core/model.h"

namespace hairpin {

/// Far land lies under a stage's cells. Where those are too far off to be drawn, it comes up to
/// take their place, so that no hillside pops in. The vertex shader does the same sum.
struct Rising {
  static constexpr float most_m = 26;  ///< Deep enough to bury a tree.
  static constexpr float over_m = 140;

  float from_m = 1e6F;  ///< From the camera, on the map.

  /// It is most of the way up where the cells end, yet seldom breaks through them.
  [[nodiscard]] static Rising beyond(float cells_reach_m) {
    return {cells_reach_m - 0.6F * over_m};
  }

  [[nodiscard]] static Rising everywhere() { return {-over_m}; }

  [[nodiscard]] static float all_of(const Vertex& vertex) { return most_m / 255 * vertex.sway; }
  [[nodiscard]] static glm::vec3 risen(const Vertex& vertex) {
    return vertex.position + glm::vec3(0, all_of(vertex), 0);
  }
  [[nodiscard]] float of(const Vertex& vertex, float distance_m) const {
    return all_of(vertex) * glm::clamp((distance_m - from_m) / over_m, 0.0F, 1.0F);
  }
};

}  // namespace hairpin
