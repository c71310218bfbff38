#include "procgen/terrain/visuals/snow_banks.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"
#include "core/math/noise.h"

namespace hairpin::procgen {

void shape_snow_bank(const Terrain& terrain, const TerrainVertex& node, bool is_uneven,
                     gfx::Vertex& vertex) {
  constexpr Fixed span_m = 0.6_fx, reach_m = 6_fx;
  constexpr float unevenness = 0.22F;
  const RoadQuery& road = node.sample.road;
  if (road.verge.kind != content::Verge::snow_bank || road.from_edge_m > reach_m ||
      road.from_edge_m < -span_m)
    return;
  const Vec2 point = flat(node.position);
  // Central differences treat every direction alike.
  const glm::vec2 gradient = (to_float(terrain.gradient(point, node.position.y, span_m)) +
                              to_float(terrain.gradient(point, node.position.y, -span_m))) /
                             2.0F;
  const float from_edge_m = to_float(road.from_edge_m);
  const float on_bank =
      to_float(road.verge.strength) * (1 - glm::smoothstep(4.0F, 6.0F, from_edge_m));
  vertex.normal = glm::normalize(
      glm::mix(vertex.normal, glm::normalize(glm::vec3(-gradient.x, 1, -gradient.y)), on_bank));
  if (!is_uneven) return;
  // Cars lean on the foot of the bank, so that stays where it is.
  const float swell = unevenness * glm::smoothstep(1.2F, 2.6F, from_edge_m) *
                      to_float(noise(terrain.plan().seed + 21, point, 4.5_fx));
  const float from_crest_m = std::abs(from_edge_m - to_float(VergeShape::contours_m[2]));
  const float rounding = 0.16F * std::max(1 - from_crest_m / 0.9F, 0.0F);
  vertex.position.y += to_float(road.verge.size_m) * on_bank * (swell - rounding);
}

}  // namespace hairpin::procgen
