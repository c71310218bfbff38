#include "scene/showroom/showroom_lighting.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/math/tiling_noise.h"
#include "scene/showroom/podium_set.h"

namespace hairpin::scene {

void aim_key_light(const view::RaceView& race, const gfx::Camera& camera, Atmosphere& atmosphere) {
  constexpr float highest_sine = 0.5F;
  if (race.podium_place == 0 && !race.service_bay) return;
  const glm::vec3 way =
      glm::normalize(camera.orientation * glm::vec3(-0.8F, 0, 1) * glm::vec3(1, 0, 1));
  const auto aim = [&](glm::vec3& towards) {
    const float sine = std::min(towards.y, highest_sine);
    towards = way * std::sqrt(1 - sine * sine) + glm::vec3(0, sine, 0);
  };
  aim(atmosphere.sun.direction);
  if (atmosphere.environment.sky) {
    aim(atmosphere.environment.sky->towards_sun);
  } else if (race.podium_place > 0) {
    atmosphere.sun.colour = {0.72F, 0.66F, 0.56F};
    atmosphere.environment.ambient = {0.46F, 0.48F, 0.56F};
  }
}

void add_podium_lights(const ShowroomLayout& layout, double time_s, const GlowSprites& glows,
                       gfx::DrawList& list) {
  const auto in_world = [&](glm::vec3 place_m) {
    return layout.on_deck(place_m * glm::vec3(1, 1, -1));
  };
  for (const glm::vec3 lens : podium_lamp_places())
    glows.draw({.position = in_world(lens), .colour{1, 0.92F, 0.8F}, .radius_m = 0.5F}, list);
  const std::vector<glm::vec3> fans = podium_terrace_places();
  const auto moment = static_cast<int>(time_s * 6);
  const auto fan = static_cast<std::size_t>(hash_noise(148, moment, 0) * fans.size());
  glows.draw({.position = in_world(fans[fan] + glm::vec3(0, 1.7F, 0.5F)),
              .colour{0.85F, 0.92F, 1},
              .radius_m = 0.3F,
              .level = 1 - static_cast<float>(glm::fract(time_s * 6))},
             list);
  if (!list.environment.sky) return;

  struct StageLamp {
    glm::vec3 place_m, aim_m, candela;
  };
  // They are a warm key light, a fill, two cool back lights, and a wash on each terrace.
  constexpr auto rig =
      std::to_array<StageLamp>({{{-4, 4.6F, 4.5F}, {0, 0, 0}, {2500, 2100, 1700}},
                                {{4.5F, 2.4F, 4.5F}, {0, 0, 0}, {380, 380, 440}},
                                {{-3.3F, 3, -2.3F}, {-2, 2, 1}, {1000, 1300, 2000}},
                                {{3.3F, 3, -2.3F}, {2, 2, 1}, {1000, 1300, 2000}},
                                {{-6, 5, -3}, {-6, 0, -6}, {160, 240, 520}},
                                {{6, 5, -3}, {6, 0, -6}, {160, 240, 520}}});
  // A night's exposure is shorter over snow.
  const float power = list.environment.sky->ground_colour.g > 0.75F ? 1.9F : 1;
  list.lights.lamps.clear();
  for (const auto& [place_m, aim_m, candela] : rig)
    list.lights.lamps.push_back(
        {in_world(place_m), glm::normalize(in_world(aim_m) - in_world(place_m)), candela * power});
}

}  // namespace hairpin::scene
