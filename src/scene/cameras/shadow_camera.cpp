#include "scene/cameras/shadow_camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace hairpin::scene {
namespace {

constexpr float hill_shadow_range_m = 4500;
/// A shadow view ignores a smaller turn of the sun, so that shadows do not shimmer.
constexpr float min_sun_turn = 0.004F;

glm::vec3 centre_ahead_of(const gfx::Camera& camera, float range_m) {
  return camera.position + camera.forward() * (range_m * 0.5F);
}

/// Returns more than 1 if the view should be fitted again.
float staleness(const gfx::ShadowView& view, const gfx::DrawList& list, float range_m) {
  return std::max(
      glm::distance(view.towards_sun, list.lights.sun.direction) / min_sun_turn,
      glm::distance(view.centre, centre_ahead_of(list.camera, range_m)) / (range_m * 0.16F));
}

void fit(gfx::ShadowView& view, const gfx::DrawList& list, float range_m, int texels) {
  const float caster_range_m = std::max(170.0F, 2.2F * range_m);
  const float relief_m = std::max(14.0F, 0.3F * range_m);
  if (glm::distance(view.towards_sun, list.lights.sun.direction) > min_sun_turn)
    view.towards_sun = list.lights.sun.direction;

  // A low sun sees level ground foreshortened, so the box can be smaller. Its centre snaps to
  // texels.
  const glm::vec3 half(range_m, range_m * view.towards_sun.y + relief_m, caster_range_m);
  const glm::mat3 to_sun = glm::lookAt(view.towards_sun, glm::vec3(0), glm::vec3(0, 1, 0));
  const glm::vec3 texel = half * 2.0F / static_cast<float>(texels);
  view.centre = glm::transpose(to_sun) *
                (glm::round(to_sun * centre_ahead_of(list.camera, range_m) / texel) * texel);
  view.projection =
      glm::ortho(-half.x, half.x, -half.y, half.y, -half.z, half.z) * glm::mat4(to_sun);
  view.texel_m = texel.x;
}

}  // namespace

void ShadowCameras::update(const gfx::SceneSettings& settings, gfx::DrawList& list) {
  // To spread the work, only one stale view is redrawn in a frame, unless the camera has cut.
  constexpr float max_staleness = 3;
  bool may_redraw = true;
  const auto update = [&](gfx::ShadowView& view, float range_m, bool is_dynamic,
                          gfx::ShadowCascade& cascade) {
    const float stale = staleness(view, list, range_m);
    cascade.dirty =
        is_dynamic || stale > max_staleness || (stale > 1 && std::exchange(may_redraw, false));
    if (cascade.dirty) fit(view, list, range_m, settings.shadow_map_texels);
    cascade.view = view;
  };
  cascades_.resize(
      std::ranges::count_if(settings.shadow_ranges_m, [](float range_m) { return range_m > 0; }));
  list.cascades.resize(cascades_.size());
  for (std::size_t index = 0; index < cascades_.size(); ++index) {
    update(cascades_[index], settings.shadow_ranges_m[index],
           std::cmp_less(index, settings.dynamic_cascades), list.cascades[index]);
  }
  if (settings.terrain_shadows) update(hills_, hill_shadow_range_m, false, list.hill_shadows);
}

bool may_cast_shadow(const gfx::ShadowView& view, glm::vec3 middle, float radius_m) {
  const glm::mat3 rows = glm::transpose(glm::mat3(view.projection));
  const glm::vec3 place = glm::abs((middle - view.centre) * rows);
  return place.x < 1 + radius_m * glm::length(rows[0]) &&
         place.y < 1 + radius_m * glm::length(rows[1]) &&
         place.z < 1 + radius_m * glm::length(rows[2]);
}

}  // namespace hairpin::scene
