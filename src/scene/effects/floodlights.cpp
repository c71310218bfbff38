#include "scene/effects/floodlights.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "gfx/colour.h"

namespace hairpin::scene {
namespace {

constexpr glm::vec3 floodlight_white{1, 0.95F, 0.84F};

/// Floodlights reach their full power as soon as dusk begins.
float floodlight_level(const gfx::Environment& environment) {
  return glm::smoothstep(0.0F, 0.08F, environment.darkness);
}

glm::vec3 floodlight_aim(const content::Floodlight& light) {
  return glm::normalize(light.facing - glm::vec3(0, 0.85F, 0));
}

/// The beam is a long glow that turns about its axis to face the camera.
void draw_floodlight_beam(const content::Floodlight& light, float level, const GlowSprites& glows,
                          gfx::DrawList& list) {
  constexpr float middle_m = 5, half_length_m = 13, half_width_m = 7;
  const glm::vec3 axis = floodlight_aim(light);
  // Seen along its axis, it would be a line, so it fades.
  const glm::vec3 side = glm::cross(axis, glm::normalize(list.camera.position - light.position));
  list.add_sprite(gfx::RenderQueue::transparent, glows.material(), light.position + axis * middle_m,
                  side * half_width_m, axis * half_length_m,
                  gfx::to_rgba(floodlight_white, 0.22F * level * glm::dot(side, side)));
}

}  // namespace

void add_floodlight_lamps(std::span<const content::Floodlight> floodlights, gfx::DrawList& list) {
  constexpr std::size_t max_lit = 5;
  constexpr float ahead_m = 30, range_m = 260;
  const float level = floodlight_level(list.environment);
  if (level == 0 || floodlights.empty()) return;
  // The exposure does not allow for them, so by night they would burn out the cars.
  const float candela =
      glm::mix(24'000.0F, 9'000.0F, glm::smoothstep(0.2F, 0.8F, list.environment.darkness));
  const glm::vec3 focus = list.camera.position + list.camera.forward() * ahead_m;
  const auto distance_m = [&](const content::Floodlight& light) {
    return glm::distance(light.position, focus);
  };
  std::vector<content::Floodlight> nearest(std::min(max_lit + 1, floodlights.size()));
  std::ranges::partial_sort_copy(floodlights, nearest, {}, distance_m, distance_m);
  // A lamp has faded out by the time that another takes its place.
  const float last_m =
      nearest.size() > max_lit ? std::min(distance_m(nearest.back()), range_m) : range_m;
  std::vector<gfx::Lamp>& lamps = list.lights.lamps;
  for (const content::Floodlight& light : nearest) {
    if (distance_m(light) >= last_m) break;
    const float fade = 1 - glm::smoothstep(0.7F * last_m, last_m, distance_m(light));
    lamps.insert(lamps.begin() + (lamps.empty() ? 0 : 1),
                 {.position = light.position,
                  .direction = floodlight_aim(light),
                  .candela = floodlight_white * candela * level * fade,
                  .shows_at_dusk = true});
  }
}

void draw_floodlight_glare(std::span<const content::Floodlight> floodlights,
                           const GlowSprites& glows, gfx::DrawList& list) {
  constexpr float range_m = 400;
  const float level = floodlight_level(list.environment);
  for (const content::Floodlight& light : floodlights) {
    if (level == 0 || glm::distance(light.position, list.camera.position) > range_m) continue;
    if (!list.environment.sky) {
      glows.draw({light.position, {}, floodlight_white, 1.6F, level}, list);
      continue;
    }
    // The lamps are seen from the side too, but not from behind.
    const float glare =
        level * glm::smoothstep(
                    -0.35F, 0.2F,
                    glm::dot(light.facing, glm::normalize(list.camera.position - light.position)));
    const glm::vec3 across = glm::cross(light.facing, {0, 1, 0});
    for (const float x : {-0.85F, 0.0F, 0.85F}) {
      for (const float y : {-0.4F, 0.3F})
        glows.draw(
            {light.position + across * x + glm::vec3(0, y, 0), {}, glm::vec3(1), 1.5F, glare},
            list);
    }
    glows.draw({light.position, {}, floodlight_white, 9, 0.25F * level + 0.55F * glare}, list);
    draw_floodlight_beam(light, level, glows, list);
  }
}

}  // namespace hairpin::scene
