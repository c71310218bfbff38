#include "scene/terrain/cached_views.h"

#include <glm/gtc/matrix_transform.hpp>

#include <cstddef>
#include <utility>

#include "scene/cameras/shadow_camera.h"
#include "scene/culling/frustum.h"

namespace hairpin::scene {
namespace {

glm::mat4 moved_to(glm::vec3 origin) { return glm::translate(glm::mat4(1), origin); }

bool is_opaque_ground(const gfx::Material& material) {
  return material.shading == gfx::Shading::ground && !material.decal;
}

void add_hill_casters(std::span<const FarPiece> far_pieces, gfx::ShadowCascade& hills) {
  // The coarse mesh is lowered, so that it does not shade the true ground where that lies under it.
  const glm::mat4 lowered = moved_to({0, -10, 0});
  for (const auto& [part, bounds] : far_pieces) {
    if (is_opaque_ground(part->material) &&
        may_cast_shadow(hills.view, bounds.middle(), glm::distance(bounds.low, bounds.high) / 2))
      hills.objects.add(gfx::RenderQueue::shadow_caster, *part, lowered);
  }
}

void add_mapped_land(std::span<const ReadyCell> cells, gfx::GroundMap& map) {
  for (const ReadyCell& cell : cells) {
    const glm::vec3 away =
        glm::abs(glm::clamp(map.centre, cell.bounds->low, cell.bounds->high) - map.centre);
    if (std::max(away.x, away.z) > gfx::GroundMap::half_width_m) continue;
    for (const gfx::Part& part : cell.visuals->land) {
      const gfx::Material& material = part.material;
      if (material.blend == gfx::Blend::opaque || material.decal)
        map.objects.add(material.decal ? gfx::RenderQueue::decal : gfx::RenderQueue::terrain, part,
                        moved_to(cell.visuals->origin));
    }
  }
}

}  // namespace

void CachedViewSchedule::update(const gfx::SceneSettings& settings, glm::vec3 probe_position,
                                bool has_mirrors, gfx::DrawList& list) {
  constexpr float cut_m = 12, map_stride_m = 12;
  if (settings.reflection_probe) {
    const bool has_cut =
        glm::distance(std::exchange(probe_position_, probe_position), probe_position) > cut_m;
    list.probe.position = probe_position;
    for (std::size_t face = 0; face < list.probe.faces.size(); ++face) {
      const bool is_behind =
          glm::dot(list.probe.camera(face).forward(), list.camera.forward()) < -0.45F;
      list.probe.faces[face].dirty = has_cut || (has_mirrors && is_behind);
    }
    list.probe.faces[next_face_++ % list.probe.faces.size()].dirty = true;
  }
  if (settings.ground_map) {
    // The centre snaps to a grid, so that the grass stays where it is when the map is redrawn.
    list.ground_map.dirty = glm::distance(list.camera.position, map_centre_) > map_stride_m;
    if (list.ground_map.dirty) map_centre_ = glm::round(list.camera.position / 3.0F) * 3.0F;
    list.ground_map.centre = map_centre_;
  }
}

void CachedViewFiller::fill(std::span<const ReadyCell> cells, std::span<const FarPiece> far_pieces,
                            gfx::DrawList& list) {
  for (int index = 0; index < std::ssize(list.cascades); ++index) {
    if (list.cascades[index].dirty) add_casters(cells, index, list.cascades[index]);
  }
  if (list.hill_shadows.dirty) add_hill_casters(far_pieces, list.hill_shadows);
  for (std::size_t face = 0; face < list.probe.faces.size(); ++face) {
    if (list.probe.faces[face].dirty)
      add_reflected(cells, far_pieces, list.probe.camera(face), list.probe.faces[face].objects);
  }
  if (list.ground_map.dirty) add_mapped_land(cells, list.ground_map);
}

void CachedViewFiller::add_casters(std::span<const ReadyCell> cells, int index,
                                   gfx::ShadowCascade& cascade) {
  const gfx::ShadowView& sun = cascade.view;
  // The ground is lowered, because its smooth normals would otherwise show its triangles' shadows.
  const glm::vec3 lowered(0, -0.12F - 2 * sun.texel_m, 0);
  // Walls, fences and hedges are thinner than a texel of the widest cascade, and are many draws.
  constexpr float coarse_texel_m = 0.5F, wall_range_m = 150;
  for (const ReadyCell& cell : cells) {
    if (!may_cast_shadow(sun, cell.bounds->middle(),
                         glm::distance(cell.bounds->low, cell.bounds->high) / 2))
      continue;
    for (const gfx::Part& part : cell.visuals->land) {
      const gfx::Shading shading = part.material.shading;
      const bool stands = shading == gfx::Shading::matte || shading == gfx::Shading::foliage;
      if (stands && sun.texel_m > coarse_texel_m && cell.distance_m > wall_range_m) continue;
      if (stands || (settings_.terrain_shadows && is_opaque_ground(part.material)))
        cascade.objects.add(gfx::RenderQueue::shadow_caster, part,
                            moved_to(cell.visuals->origin + (stands ? glm::vec3() : lowered)));
    }
    add_prop_casters(cell, index, sun);
  }
  batcher_.flush(gfx::RenderQueue::shadow_caster, cascade.objects, 1 / sun.texel_m);
}

void CachedViewFiller::add_prop_casters(const ReadyCell& cell, int index,
                                        const gfx::ShadowView& sun) {
  constexpr float high_sun_sine = 0.75F, min_texels = 3;
  const bool use_impostors = index >= settings_.mesh_cascades;
  // A billboard is a tree's outline from the side, which is enough under a low sun.
  const bool sees_crowns = use_impostors && sun.towards_sun.y > high_sun_sine;
  for (const auto& [prop, instances] : cell.visuals->props) {
    if (prop->is_ground_cover() && (use_impostors || index > 0)) continue;
    if (index > 0 && prop->height_m < min_texels * sun.texel_m) continue;
    for (gfx::Instance instance : instances) {
      instance.position += cell.visuals->origin;
      const auto [middle, radius_m] = prop->bounding_sphere(instance);
      if (!may_cast_shadow(sun, middle, radius_m)) continue;
      batcher_.add(use_impostors ? prop->levels.back() : prop->levels.front(), instance);
      if (sees_crowns && prop->crown) batcher_.add(*prop->crown, instance);
    }
  }
}

void CachedViewFiller::add_reflected(std::span<const ReadyCell> cells,
                                     std::span<const FarPiece> far_pieces,
                                     const gfx::Camera& camera, gfx::ObjectList& objects) {
  constexpr float range_m = 150, min_height_m = 1.5F;
  const Frustum frustum(camera, {0, 0, 1, 1});
  for (const ReadyCell& cell : cells) {
    if (cell.distance_m > range_m || !frustum.sees(*cell.bounds)) continue;
    for (const gfx::Part& part : cell.visuals->land) {
      if (part.material.blend < gfx::Blend::alpha)
        objects.add(gfx::RenderQueue::opaque, part, moved_to(cell.visuals->origin));
    }
    for (const auto& [prop, instances] : cell.visuals->props) {
      if (prop->height_m < min_height_m) continue;
      for (gfx::Instance instance : instances) {
        instance.position += cell.visuals->origin;
        const auto [middle, radius_m] = prop->bounding_sphere(instance);
        if (frustum.sees(middle, radius_m)) batcher_.add(prop->levels.back(), instance);
      }
    }
  }
  batcher_.flush(gfx::RenderQueue::opaque, objects);
  for (const auto& [part, bounds] : far_pieces) {
    if (frustum.sees(bounds)) objects.add(gfx::RenderQueue::opaque, *part, glm::mat4(1));
  }
}

}  // namespace hairpin::scene
