#include "scene/world/set_pieces.h"

#include <algorithm>
#include <ranges>

#include "scene/frustum.h"

namespace hairpin {
namespace {

struct SeenPiece {
  float distance_m;
  const Model* model;
  glm::mat4 pose;
};

glm::vec2 on_map(glm::vec3 point) { return {point.x, point.z}; }

std::vector<SeenPiece> pieces_in_sight(const Surroundings& surroundings, const DrawList& list) {
  const Frustum frustum(list.camera, list.viewport);
  const glm::vec3 eye = list.camera.position;
  std::vector<SeenPiece> seen;
  for (const SetPiece& piece : surroundings.set_pieces) {
    const float distance_m = glm::distance(piece.middle, eye);
    const Model* model = piece.model_at(distance_m, list.lighting.time_s);
    if (model == nullptr || !frustum.sees(piece.middle, piece.radius_m)) continue;
    // What the camera is in the midst of shows, wherever its middle is.
    if (distance_m < piece.radius_m ||
        !blocks_sight(surroundings.sight_walls, on_map(eye), on_map(piece.middle), piece.distant))
      seen.push_back({distance_m, model, piece.pose_at(list.lighting.time_s)});
  }
  std::ranges::sort(seen, {}, &SeenPiece::distance_m);
  return seen;
}

Pass pass_for(const Material& material) {
  if (material.decal) return Pass::decals;
  if (material.blend == Blend::opaque) return Pass::land;
  return material.blend == Blend::cut_out ? Pass::far_land : Pass::blended;
}

}  // namespace

void draw_set_pieces(const Surroundings& surroundings, const GlowSprites& glows, DrawList& list) {
  const std::vector<SeenPiece> seen = pieces_in_sight(surroundings, list);
  const auto add = [&](const SeenPiece& piece, bool blended) {
    for (const Part& part : *piece.model) {
      const Pass pass = pass_for(part.material);
      if ((pass == Pass::blended) == blended) list.add(pass, part, piece.pose);
    }
  };
  for (const SeenPiece& piece : seen) add(piece, false);
  std::for_each(seen.rbegin(), seen.rend(), [&](const SeenPiece& piece) { add(piece, true); });

  constexpr float lamp_reach_m = 400;
  for (const glm::vec3 lamp : surroundings.street_lamps) {
    if (list.lighting.darkness > 0 && glm::distance(lamp, list.camera.position) < lamp_reach_m)
      glows.draw({lamp, {}, {1, 0.86F, 0.6F}, 1.6F, list.lighting.darkness}, list);
  }
}

}  // namespace hairpin
