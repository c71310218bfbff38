#include "scene/effects/lamps.h"

#include <algorithm>

#include "scene/cars/headlights.h"
#include "scene/effects/floodlights.h"

namespace hairpin::scene {

void add_lamps(const view::RaceView& race, const view::CarView& own,
               const content::Surroundings& surroundings, gfx::DrawList& list) {
  constexpr glm::vec3 street_lamp_cd = glm::vec3(1, 0.66F, 0.32F) * 1700.0F;
  constexpr float street_range_m = 220;
  const gfx::Environment& environment = list.environment;
  if (environment.darkness == 0) return;
  std::vector<gfx::Lamp>& lamps = list.lights.lamps;
  for (const view::CarView& car : race.cars) {
    if (&car != &own && (!race.contact || car.has_retired())) continue;  // It is drawn as a ghost.
    add_headlamps(car, environment, lamps);
    add_tail_lamps(car, environment, lamps);
  }
  for (const glm::vec3 place : surroundings.street_lamps) {
    const float distance_m = glm::distance(place, list.camera.position);
    const float fade = 1 - glm::smoothstep(street_range_m / 2, street_range_m, distance_m);
    if (fade > 0)
      lamps.push_back({.position = place, .candela = street_lamp_cd * fade, .shows_at_dusk = true});
  }
  // A headlamp is seen from much further away than the others.
  std::ranges::stable_sort(lamps, {}, [&](const gfx::Lamp& lamp) {
    return glm::distance(lamp.position, list.camera.position) * (lamp.is_headlamp ? 0.1F : 1);
  });
  add_floodlight_lamps(surroundings.floodlights, list);
}

}  // namespace hairpin::scene
