#include "scene/props/set_pieces.h"

#include <algorithm>
#include <ranges>

#include "scene/cameras/shadow_camera.h"
#include "scene/culling/frustum.h"

namespace hairpin::scene {
namespace {

struct VisiblePiece {
  float distance_m;
  const gfx::Model* model;
  glm::mat4 pose;
};

glm::vec2 on_map(glm::vec3 point) { return {point.x, point.z}; }

std::vector<VisiblePiece> visible_pieces(const content::Surroundings& surroundings,
                                         const gfx::DrawList& list) {
  const Frustum frustum(list.camera, list.viewport);
  const glm::vec3 eye = list.camera.position;
  std::vector<VisiblePiece> seen;
  for (const content::SetPiece& piece : surroundings.set_pieces) {
    const float distance_m = glm::distance(piece.middle, eye);
    const gfx::Model* model = piece.model_at(distance_m, list.environment.time_s);
    if (model == nullptr || !frustum.sees(piece.middle, piece.radius_m)) continue;
    // A piece whose bounds contain the camera is never occluded.
    if (distance_m < piece.radius_m || !content::is_occluded(surroundings.occluders, on_map(eye),
                                                             on_map(piece.middle), piece.distant))
      seen.push_back({distance_m, model, piece.pose_at(list.environment.time_s)});
  }
  std::ranges::sort(seen, {}, &VisiblePiece::distance_m);
  return seen;
}

gfx::RenderQueue queue_for(const gfx::Material& material) {
  if (material.decal) return gfx::RenderQueue::decal;
  if (material.blend == gfx::Blend::opaque) return gfx::RenderQueue::terrain;
  return material.blend == gfx::Blend::cut_out ? gfx::RenderQueue::distant
                                               : gfx::RenderQueue::transparent;
}

/// Imported pieces have their shadows baked in, so only diffuse parts cast any.
void add_set_piece_casters(const content::Surroundings& surroundings, float time_s,
                           gfx::ShadowCascade& cascade) {
  for (const content::SetPiece& piece : surroundings.set_pieces) {
    const gfx::Model* model = piece.model_at(0, time_s);
    // The shadow map may be kept for many frames, so moving pieces are left out.
    if (model == nullptr || !piece.keys.empty() ||
        !may_cast_shadow(cascade.view, piece.middle, piece.radius_m))
      continue;
    for (const gfx::Part& part : *model) {
      if (part.material.shading == gfx::Shading::matte ||
          part.material.shading == gfx::Shading::foliage)
        cascade.objects.add(gfx::RenderQueue::shadow_caster, part, piece.base);
    }
  }
}

}  // namespace

void draw_set_pieces(const content::Surroundings& surroundings, const GlowSprites& glows,
                     gfx::DrawList& list) {
  const std::vector<VisiblePiece> seen = visible_pieces(surroundings, list);
  const auto add = [&](const VisiblePiece& piece, bool blended) {
    for (const gfx::Part& part : *piece.model) {
      const gfx::RenderQueue queue = queue_for(part.material);
      if ((queue == gfx::RenderQueue::transparent) == blended) list.add(queue, part, piece.pose);
    }
  };
  for (const VisiblePiece& piece : seen) add(piece, false);
  std::for_each(seen.rbegin(), seen.rend(), [&](const VisiblePiece& piece) { add(piece, true); });
  for (gfx::ShadowCascade& cascade : list.cascades) {
    if (cascade.dirty) add_set_piece_casters(surroundings, list.environment.time_s, cascade);
  }

  constexpr float lamp_range_m = 400;
  for (const glm::vec3 lamp : surroundings.street_lamps) {
    if (list.environment.darkness > 0 && glm::distance(lamp, list.camera.position) < lamp_range_m)
      glows.draw({lamp, {}, {1, 0.86F, 0.6F}, 1.6F, list.environment.darkness}, list);
  }
}

}  // namespace hairpin::scene
