#include "scene/cars/windscreen.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

/// The film is larger than the measured points of the glass, so that the frame hides its edges.
glm::vec2 film_place(glm::vec2 uv) {
  return glm::mix(glm::vec2(-1.14F, -0.06F), {1.14F, 1.1F}, uv);
}

struct WiperArc {
  float outside = 1;  ///< The distance from the nearest swept area, in wipers' lengths.
  float radius = 0;   ///< The distance from that wiper's pivot.
};

WiperArc wiper_arc_at(glm::vec2 place) {
  constexpr float heel = 0.24F;
  WiperArc nearest;
  for (const float pivot : wiper_pivots) {
    const glm::vec2 arm = (place - glm::vec2(pivot, 0)) / wiper_reach;
    const float radius = glm::length(arm);
    const float past_rad = std::atan2(std::abs(arm.y), arm.x) - wiper_sweep_rad;
    const float outside = std::max({radius - 1, heel - radius, past_rad * radius});
    if (outside < nearest.outside) nearest = {outside, radius};
  }
  return nearest;
}

Rgba screen_film_texel(glm::vec2 uv) {
  const WiperArc arc = wiper_arc_at(film_place(uv));
  const glm::ivec2 texel(uv * glm::vec2(512, 256));
  const float patches = tiling_noise(138, uv, {14, 6}, 2);
  const float speck = std::pow(hash_noise(139, texel.x, texel.y), 14.0F);
  // The blades leave fine streaks, and push a ridge of dust to the edge of their sweep.
  const float streak = std::pow(hash_noise(139, static_cast<int>(arc.radius * 130), -1), 5.0F);
  const float ridge = 1 - glm::smoothstep(0.0F, 0.035F, arc.outside);
  const float wiped = 0.03F + 0.1F * streak * (0.6F + patches);
  const float unwiped = 0.4F + 0.3F * patches + 0.35F * speck + 0.22F * ridge;
  return gfx::to_rgba(glm::vec3(1),
                      std::lerp(wiped, unwiped, glm::smoothstep(-0.008F, 0.004F, arc.outside)));
}

/// A splash is a blot among droplets. Its rim is darker, where the mud has dried thickest.
Rgba screen_splash_texel(glm::vec2 uv) {
  const float radius = glm::length(uv * 2.0F - 1.0F);
  const float edge = radius - 0.2F * tiling_noise(136, uv, {9, 9});
  const float blot = 1 - glm::smoothstep(0.2F, 0.25F, edge);
  const float droplets =
      glm::smoothstep(0.0F, 0.08F, tiling_noise(137, uv, {19, 19}) - 0.25F - 0.45F * radius) *
      (1 - glm::smoothstep(0.8F, 1.0F, radius));
  return gfx::to_rgba(glm::vec3(1 - 0.35F * glm::smoothstep(0.1F, 0.22F, edge)),
                      std::max(blot, droplets));
}

gfx::Material on_glass(gfx::Image image) {
  return {.texture = gfx::as_texture(std::move(image)),
          .shading = gfx::Shading::ramp,
          .blend = gfx::Blend::alpha,
          .two_sided = true};
}

}  // namespace

glm::vec3 on_windscreen(const content::CarVisuals& visuals, glm::vec2 place) {
  const glm::vec2 grid(place.x * 2 + 2, place.y * 2);
  const glm::ivec2 cell = glm::clamp(glm::ivec2(grid), {0, 0}, {3, 1});
  const glm::vec3* corner = &visuals.windscreen[cell.y * 5 + cell.x];
  const glm::vec2 fraction = grid - glm::vec2(cell);
  return glm::mix(glm::mix(corner[0], corner[1], fraction.x),
                  glm::mix(corner[5], corner[6], fraction.x), fraction.y);
}

void draw_windscreen_splashes(const content::CarVisuals& visuals, const glm::mat4& body,
                              const WindscreenDirt& dirt, gfx::DrawList& list) {
  static const gfx::Material material = on_glass(gfx::paint(64, 64, screen_splash_texel));
  const auto point = [&](glm::vec2 place) {
    return glm::vec3(body * glm::vec4(on_windscreen(visuals, place), 1));
  };
  for (int splash = 0; splash < static_cast<int>(dirt.amount / dirt_per_splash); ++splash) {
    const auto random = [&](int which) { return hash_noise(137, splash, which); };
    // Most of what the wheels throw lands low on the glass.
    const glm::vec2 place(random(0) * 2 - 1, random(1) * random(5));
    if (splash * dirt_per_splash < dirt.wiped_amount && wiper_arc_at(place).outside < 0) continue;
    const float radius_m = 0.008F + 0.022F * std::pow(random(2), 4.0F);
    const glm::vec3 middle = point(place);
    // The wind draws each splash out, up the glass and away from its middle.
    const glm::vec3 up = glm::normalize(point(place + 0.02F * glm::vec2(place.x, 1)) - middle);
    const glm::vec3 across = glm::normalize(point(place + glm::vec2(0.02F, 0)) - middle);
    list.add_sprite(gfx::RenderQueue::transparent, material, middle,
                    across * (random(6) < 0.5F ? -radius_m : radius_m),
                    up * radius_m * (1.3F + 1.5F * random(3)),
                    gfx::to_rgba(dirt.colour * 0.36F, 0.45F + 0.4F * random(4)));
  }
}

void draw_windscreen_film(const content::CarVisuals& visuals, const glm::mat4& body,
                          const WindscreenDirt& dirt, gfx::DrawList& list) {
  constexpr glm::ivec2 cells{4, 2};
  static const gfx::Material material = on_glass(gfx::paint(512, 256, screen_film_texel));
  const Rgba colour = gfx::to_rgba(glm::mix(dirt.colour, glm::vec3(0.6F), 0.55F) * 0.72F,
                                   0.08F + 0.36F * (1 - std::exp(-9 * dirt.amount)));
  const auto corner = [&](int x, int y) {
    const glm::vec2 uv = glm::vec2(x, y) / glm::vec2(cells);
    return gfx::Vertex{.position = body * glm::vec4(on_windscreen(visuals, film_place(uv)), 1),
                       .uv = uv,
                       .colour = colour};
  };
  for (int cell = 0; cell < cells.x * cells.y; ++cell) {
    const int x = cell % cells.x, y = cell / cells.x;
    list.add_quad(gfx::RenderQueue::transparent, material,
                  {corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)});
  }
}

}  // namespace hairpin::scene
