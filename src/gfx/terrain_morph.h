#pragma once

#include <glm/glm.hpp>

#include "gfx/model.h"

namespace hairpin::gfx {

/// Geomorphing of the far terrain, which is sunk below a stage's cells. Where the cells are too far
/// away to be drawn, it rises to take their place, so that no hillside pops in. A pipeline's vertex
/// shader must apply the same formula as `rise_m`.
struct TerrainMorph {
  static constexpr float max_m = 26;  ///< Deep enough to bury a tree.
  static constexpr float blend_m = 140;

  float start_m = 1e6F;  ///< The horizontal distance from the camera at which the rise begins.

  /// Returns a morph that is mostly complete where the cells end, yet seldom pokes through them.
  [[nodiscard]] static TerrainMorph beyond(float cells_range_m) {
    return {cells_range_m - 0.6F * blend_m};
  }

  [[nodiscard]] static TerrainMorph everywhere() { return {-blend_m}; }

  [[nodiscard]] static float full_rise_m(const Vertex& vertex) {
    return max_m / 255 * vertex.weight;
  }
  [[nodiscard]] static glm::vec3 morphed(const Vertex& vertex) {
    return vertex.position + glm::vec3(0, full_rise_m(vertex), 0);
  }
  [[nodiscard]] float rise_m(const Vertex& vertex, float distance_m) const {
    return full_rise_m(vertex) * glm::clamp((distance_m - start_m) / blend_m, 0.0F, 1.0F);
  }
};

}  // namespace hairpin::gfx
