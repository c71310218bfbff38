#include "scene/cameras/shadow_camera.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin::scene {

void update_shadow_view(gfx::ShadowView& view, const gfx::Camera& camera, glm::vec3 towards_sun,
                        const gfx::SceneSettings& settings) {
  constexpr float caster_range_m = 170;
  constexpr float relief_m = 14;
  // The shadow view ignores a smaller turn of the sun, so that shadows do not shimmer.
  constexpr float min_sun_turn = 0.004F;
  const float range_m = settings.shadow_range_m;
  const glm::vec3 centre = camera.position + camera.forward() * (range_m * 0.5F);
  const bool sun_moved = glm::distance(view.towards_sun, towards_sun) > min_sun_turn;
  view.dirty =
      sun_moved || settings.dynamic_shadows || glm::distance(view.centre, centre) > range_m * 0.16F;
  if (!view.dirty) return;
  if (sun_moved) view.towards_sun = towards_sun;

  // A low sun sees level ground foreshortened, so the box can be smaller. Its centre snaps to
  // texels.
  const glm::vec3 half(range_m, range_m * view.towards_sun.y + relief_m, caster_range_m);
  const glm::mat3 to_sun = glm::lookAt(view.towards_sun, glm::vec3(0), glm::vec3(0, 1, 0));
  const glm::vec3 texel = half * 2.0F / static_cast<float>(settings.shadow_map_texels);
  view.centre = glm::transpose(to_sun) * (glm::round(to_sun * centre / texel) * texel);
  view.projection =
      glm::ortho(-half.x, half.x, -half.y, half.y, -half.z, half.z) * glm::mat4(to_sun);
}

bool may_cast_shadow(const gfx::ShadowView& view, glm::vec3 middle, float radius_m) {
  const glm::mat3 rows = glm::transpose(glm::mat3(view.projection));
  const glm::vec3 place = glm::abs((middle - view.centre) * rows);
  return place.x < 1 + radius_m * glm::length(rows[0]) &&
         place.y < 1 + radius_m * glm::length(rows[1]) &&
         place.z < 1 + radius_m * glm::length(rows[2]);
}

}  // namespace hairpin::scene
