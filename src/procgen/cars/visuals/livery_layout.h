#pragma once

#include <glm/glm.hpp>

#include "procgen/cars/visuals/finishes.h"
#include "procgen/cars/visuals/projection.h"

// The layout of a livery's texture: five orthographic charts of the body, and tiles for the parts
// that are fitted to it. Users paint on it, so changing it would break their liveries.

namespace hairpin::procgen {

inline constexpr glm::ivec2 livery_size{2048, 1024};

struct TexelBox {
  glm::ivec2 low, size;
};

/// `is_left` chooses between the two charts of the side.
[[nodiscard]] TexelBox chart_box(BodyView chart, bool is_left);
/// Returns where a point of the body is in a chart, in texels.
[[nodiscard]] glm::vec2 chart_texel(BodyView chart, glm::vec3 point, bool is_left);
[[nodiscard]] inline glm::vec2 chart_uv(BodyView chart, glm::vec3 point, bool is_left) {
  return chart_texel(chart, point, is_left) / glm::vec2(livery_size);
}
/// Returns whether a chart has room for a point. Those of the ends leave out the middle of the car.
[[nodiscard]] bool chart_covers(BodyView chart, glm::vec3 point, BodyZone zone, float length_m);
/// Returns the chart that shows a point of the right half with the least distortion.
[[nodiscard]] BodyView best_chart(glm::vec3 point, glm::vec3 normal, BodyZone zone, float length_m);

[[nodiscard]] TexelBox livery_tile_box(CarTile tile);
[[nodiscard]] glm::vec2 livery_tile_uv(CarTile tile, glm::vec2 within);

}  // namespace hairpin::procgen
