#include "scene/sky/sky_dome.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/sky/imported_sky.h"

namespace hairpin::scene {
namespace {

constexpr float dome_radius_m = 1000;
constexpr int dome_sides = 32;
/// The dome ends at the first ring. Below it, the pipeline clears the view to the horizon's colour.
constexpr std::array dome_rings_deg{-4.0F, -0.5F, 1.5F,  3.0F,  5.0F,  7.5F,  10.5F,
                                    14.0F, 18.5F, 24.0F, 32.0F, 43.0F, 60.0F, 90.0F};
constexpr int star_count = 700;

gfx::Image paint_clouds() {
  const auto depth = [](glm::vec2 uv) {
    const glm::vec2 swirl(tiling_noise(91, uv, {10, 10}), tiling_noise(92, uv, {10, 10}));
    return 0.5F + 0.95F * tiling_noise(93, uv + 0.012F * swirl, {6, 6}, 6);
  };
  constexpr int texels = 512;
  gfx::Image image =
      gfx::paint(texels, texels, [&](glm::vec2 uv) { return gfx::to_rgba({}, depth(uv)); });
  // Thick cloud is dark underneath, and one side of each billow catches the light.
  for (int y = 0; y < texels; ++y) {
    for (int x = 0; x < texels; ++x) {
      const float here = image.at(x, y).a / 255.0F;
      image.at(x, y).r =
          gfx::to_byte(1.5F - 1.05F * here +
                       1.6F * (here - image.at((x + 4) % texels, (y + 3) % texels).a / 255.0F));
    }
  }
  return image;
}

gfx::Vertex dome_vertex(const Atmosphere& atmosphere, glm::vec3 eye, int ring, int side) {
  constexpr float clouds_repeat_m = 1500;
  const gfx::Environment& environment = atmosphere.environment;
  const float elevation_rad = glm::radians(dome_rings_deg[ring]);
  const float round_rad = glm::radians(360.0F / dome_sides * side);
  const glm::vec3 way(std::cos(elevation_rad) * std::sin(round_rad), std::sin(elevation_rad),
                      std::cos(elevation_rad) * std::cos(round_rad));
  const float height = std::max(way.y, 0.0F);
  const float sunward = std::pow(std::max(glm::dot(way, atmosphere.sun.direction), 0.0F), 4.0F);
  const glm::vec3 colour =
      glm::mix(environment.horizon, environment.zenith, 1 - std::exp(-3.4F * height)) +
      environment.glare * (ring == 0 ? 0 : sunward);
  // The clouds are projected on to a nearly flat ceiling, so they crowd together near the horizon.
  const glm::vec2 ceiling = glm::vec2(way.x, way.z) / (height + 0.16F) * 0.2F;
  const float seen = glm::smoothstep(0.0F, 0.13F, height) * std::exp(-60 * environment.fog_per_m);
  return {.position = eye + way * dome_radius_m,
          .uv = ceiling - atmosphere.blown_m / clouds_repeat_m,
          .colour = gfx::to_rgba(colour, seen)};
}

/// Draws a lightning bolt as a crooked line from the clouds to the horizon.
void draw_bolt(int strike, const gfx::Material& glow, gfx::DrawList& list) {
  constexpr int pieces = 14;
  constexpr float height_m = 520, wander_m = 60, half_width_m = 7;
  // There are four bolts at right angles, so that one is in view whichever way the camera faces.
  for (int fork = 0; fork < 4; ++fork) {
    const float bearing_rad = glm::radians(90 * (fork + hash_noise(95, strike, 0)));
    const glm::vec3 away(std::sin(bearing_rad), 0, std::cos(bearing_rad));
    const glm::vec3 across(away.z, 0, -away.x);
    glm::vec3 from = list.camera.position + away * dome_radius_m + glm::vec3(0, height_m, 0);
    for (int piece = 0; piece < pieces; ++piece) {
      const glm::vec3 stride = across * wander_m * (hash_noise(96 + fork, strike, piece) - 0.5F) -
                               glm::vec3(0, height_m / pieces, 0);
      list.add_sprite(gfx::RenderQueue::sky, glow, from + stride / 2.0F, across * half_width_m,
                      -stride * 1.4F, {235, 240, 255, 255});
      from += stride;
    }
  }
}

}  // namespace

SkyDome::SkyDome()
    : clouds_{.texture = gfx::as_texture(paint_clouds()),
              .shading = gfx::Shading::sky,
              .repeats = true,
              .two_sided = true,
              .smooth_texture = true} {}

void SkyDome::draw(const content::Surroundings& surroundings, const Atmosphere& atmosphere,
                   const GlowSprites& glows, const OcclusionBuffer& occlusion,
                   gfx::DrawList& list) const {
  const gfx::Environment& environment = atmosphere.environment;
  if (environment.sky) {
    if (atmosphere.bolt) draw_bolt(*atmosphere.bolt, glows.material(), list);
    return;
  }
  const glm::vec3 eye = list.camera.position;
  // An imported dome may stop short of the ground, so the lowest rings of ours are kept.
  const std::size_t rings = surroundings.imported_sky.dome.empty() ? dome_rings_deg.size() : 4;
  std::array<gfx::Vertex, dome_sides + 1> lower, upper;
  for (int ring = 0; std::cmp_less(ring, rings); ++ring, lower = upper) {
    for (int side = 0; side <= dome_sides; ++side) {
      upper[side] = dome_vertex(atmosphere, eye, ring, side);
      if (ring == 0 || side == 0) continue;
      const std::array quad{lower[side - 1], lower[side], upper[side], upper[side - 1]};
      std::array<glm::vec3, quad.size()> corners{};
      std::ranges::transform(quad, corners.begin(), &gfx::Vertex::position);
      if (!occlusion.hides(corners)) list.add_quad(gfx::RenderQueue::sky, clouds_, quad);
    }
  }

  draw_imported_sky(surroundings, atmosphere, glows, list);
  if (atmosphere.bolt) draw_bolt(*atmosphere.bolt, glows.material(), list);

  const glm::mat3 axes = glm::mat3_cast(list.camera.orientation);
  const auto shine = [&](glm::vec3 way, float radius_m, glm::vec3 colour, float level) {
    list.add_sprite(gfx::RenderQueue::sky, glows.material(), eye + way * dome_radius_m,
                    axes[0] * radius_m, axes[1] * radius_m, gfx::to_rgba(colour, level));
  };
  for (int star = 0; atmosphere.stars > 0 && star < star_count; ++star) {
    const glm::vec3 way =
        glm::normalize(glm::vec3(hash_noise(94, star, 0) - 0.5F, hash_noise(94, star, 1) / 2,
                                 hash_noise(94, star, 2) - 0.5F));
    const float size = hash_noise(94, star, 3);
    shine(way, 2.5F + 3 * size * size, {0.9F, 0.93F, 1},
          atmosphere.stars * (0.4F + 0.6F * size) * std::min(way.y * 8, 1.0F));
  }
  if (atmosphere.sun_disc == glm::vec3(0) || has_imported_sun(surroundings)) return;
  shine(atmosphere.sun.direction, 330, atmosphere.sun_disc,
        0.6F * (1 - 0.8F * environment.darkness));
  for (int layer = 0; layer < 3; ++layer)
    shine(atmosphere.sun.direction, 60, atmosphere.sun_disc, 1);
}

}  // namespace hairpin::scene
