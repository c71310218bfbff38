#include "scene/cars/headlights.h"

#include <glm/glm.hpp>

#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/effects/decal.h"

namespace hairpin::scene {
namespace {

float intact_fraction(const view::CarView& car) {
  const auto lit = [&](content::CarPart lamp) {
    return car.damage.glass_state(lamp) == content::GlassState::broken ? 0.2F : 0.5F;
  };
  return lit(content::CarPart::left_headlamp) + lit(content::CarPart::right_headlamp);
}

/// Returns 1 on a dark night with both lamps intact, and 0 by day.
float beam_strength(const view::CarView& car, const gfx::Environment& environment) {
  return environment.darkness * intact_fraction(car);
}

/// The beam widens and fades with distance from the car, which is at the top of the texture.
Rgba fan_texel(glm::vec2 uv) {
  const float aside = std::abs(2 * uv.x - 1) / std::lerp(0.22F, 1.0F, uv.y);
  return gfx::to_rgba(glm::vec3(1), (1 - glm::smoothstep(0.2F, 1.0F, aside)) *
                                        glm::smoothstep(0.02F, 0.14F, uv.y) *
                                        (1 - glm::smoothstep(0.1F, 0.97F, uv.y)));
}

}  // namespace

gfx::SpotLight headlight_of(const view::CarView& car, const gfx::Environment& environment) {
  return {.position = car.to_world({0, 0.2F, -car.half_size_m.z * 0.5F}),
          .direction = car.forward(),
          .intensity = beam_strength(car, environment)};
}

void add_headlamps(const view::CarView& car, const gfx::Environment& environment,
                   std::vector<gfx::Lamp>& lamps) {
  constexpr glm::vec3 main_beam_cd = glm::vec3(1, 0.9F, 0.74F) * 90'000.0F;
  if (environment.darkness == 0) return;
  lamps.push_back({car.to_world({0, 0.1F, 0.1F - car.half_size_m.z}), car.forward(),
                   main_beam_cd * intact_fraction(car) * std::min(4 * environment.darkness, 1.0F),
                   true});
}

void add_tail_lamps(const view::CarView& car, const gfx::Environment& environment,
                    std::vector<gfx::Lamp>& lamps) {
  constexpr glm::vec3 red{1, 0.03F, 0.015F};
  constexpr float brake_cd = 260, tail_cd = 45;
  if (environment.darkness == 0) return;
  lamps.push_back({car.to_world({0, 0.15F, car.half_size_m.z + 0.05F}), -car.forward(),
                   red * (car.brake > 0.05F ? brake_cd : tail_cd)});
}

BeamDecal::BeamDecal()
    : fan_{.texture = gfx::as_texture(gfx::paint(32, 32, fan_texel)),
           .shading = gfx::Shading::unlit,
           .blend = gfx::Blend::add,
           .two_sided = true} {}

void BeamDecal::draw(const view::CarView& car, const content::Ground& ground,
                     gfx::DrawList& list) const {
  constexpr float half_length_m = 11, half_width_m = 6;
  constexpr int squares = 6;
  constexpr glm::vec3 lit_road{0.42F, 0.39F, 0.32F};
  const float strength = beam_strength(car, list.environment) * std::max(car.up().y, 0.0F);
  if (strength == 0) return;
  const glm::vec3 ahead = car.forward();
  project_decal({car.position + ahead * (car.half_size_m.z + half_length_m),
                 glm::cross(ahead, {0, half_width_m, 0}), ahead * half_length_m, squares},
                fan_, gfx::to_rgba(lit_road, strength), ground, list);
}

}  // namespace hairpin::scene
