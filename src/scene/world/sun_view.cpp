#include "scene/world/sun_view.h"

#include <glm/gtc/matrix_transform.hpp>

namespace hairpin {

void follow_camera(SunView& view, const Camera& camera, glm::vec3 towards_sun, Quality quality) {
  constexpr float caster_reach_m = 170;
  constexpr float relief_m = 14;
  // A smaller turn of the sun is ignored, so that shadows do not crawl.
  constexpr float least_sun_turn = 0.004F;
  const QualitySettings settings = settings_of(quality);
  const float reach_m = settings.shadow_reach_m;
  const glm::vec3 centre = camera.position + camera.forward() * (reach_m * 0.5F);
  const bool sun_moved = glm::distance(view.towards_sun, towards_sun) > least_sun_turn;
  view.fresh =
      sun_moved || quality == Quality::high || glm::distance(view.centre, centre) > reach_m * 0.16F;
  if (!view.fresh) return;
  if (sun_moved) view.towards_sun = towards_sun;

  // Level ground is foreshortened to a low sun, which leaves more texels for it.
  const glm::vec3 half(reach_m, reach_m * view.towards_sun.y + relief_m, caster_reach_m);
  const glm::mat3 to_sun = glm::lookAt(view.towards_sun, glm::vec3(0), glm::vec3(0, 1, 0));
  const glm::vec3 texel = half * 2.0F / static_cast<float>(settings.shadow_texels);
  view.centre = glm::transpose(to_sun) * (glm::round(to_sun * centre / texel) * texel);
  view.projection =
      glm::ortho(-half.x, half.x, -half.y, half.y, -half.z, half.z) * glm::mat4(to_sun);
}

bool can_shade(const SunView& view, glm::vec3 middle, float radius_m) {
  const glm::mat3 rows = glm::transpose(glm::mat3(view.projection));
  const glm::vec3 place = glm::abs((middle - view.centre) * rows);
  return place.x < 1 + radius_m * glm::length(rows[0]) &&
         place.y < 1 + radius_m * glm::length(rows[1]) &&
         place.z < 1 + radius_m * glm::length(rows[2]);
}

}  // namespace hairpin
