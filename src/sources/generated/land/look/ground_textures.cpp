#include "sources/generated/land/look/ground_textures.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/colour.h"
#include "core/painting.h"
#include "sources/generated/roads/bends.h"

namespace hairpin {
namespace {

constexpr int road_texels_across = 512;
constexpr int road_texels_along = 1024;

float bell(float from_middle, float width) {
  return std::abs(from_middle) > 3 * width ? 0
                                           : std::exp(-from_middle * from_middle / (width * width));
}

/// Stones lit from one side, on a share `cover` of the cells. 0 between them.
float stones(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells, float cover) {
  const auto pebble = loose_pebble(seed, uv, cells, cover);
  if (!pebble) return 0;
  const float radius = 0.22F + 0.25F * glm::fract(pebble->luck * 313);
  const float away = glm::length(pebble->offset) / radius;
  if (away > 1) return -0.5F * (1 - glm::smoothstep(1.0F, 1.5F, away));
  return 0.9F * glm::fract(pebble->luck * 131) - 0.1F + 0.4F * pebble->offset.x / radius;
}

/// `across` runs from -1 to 1 over the road and its shoulders. 1 in the two worn wheel tracks.
float wheel_tracks(float across, glm::vec2 uv) {
  const float wander = 0.025F * tiling_noise(11, uv, {2, 3});
  const float width = 0.115F + 0.03F * tiling_noise(12, uv, {3, 5});
  return bell(std::abs(across + wander) - 0.22F, width) +
         0.35F * bell(std::abs(across - wander) - 0.5F, 0.07F);
}

glm::vec3 loose_road(glm::vec2 uv, float across, glm::vec3 loose, glm::vec3 worn, float stoniness) {
  const float tracks = std::min(wheel_tracks(across, uv), 1.0F);
  const float streaks = tiling_noise(13, uv, {56, 5}, 3);
  const float blotches = tiling_noise(14, uv, {7, 12}, 3);
  const float scatter = (1 - 0.85F * tracks) * stoniness;
  const float light = 1 + 0.11F * streaks * (0.5F + tracks) + 0.09F * blotches +
                      0.1F * (0.4F + scatter) * tiling_noise(15, uv, {256, 512}) +
                      0.26F * stones(16, uv, {130, 330}, 0.6F * scatter) +
                      0.3F * stones(17, uv, {52, 140}, 0.16F * scatter * scatter);
  return glm::mix(loose, worn, glm::clamp(tracks + 0.3F * streaks, 0.0F, 1.0F)) * light;
}

glm::vec3 paved_road(glm::vec2 uv, float across, glm::vec3 tarmac) {
  const float wear = tiling_noise(21, uv, {40, 90}, 2);
  float light = 1 + 0.07F * tiling_noise(22, uv, {5, 7}, 4) +
                0.1F * tiling_noise(23, uv, {256, 512}) + 0.05F * tiling_noise(24, uv, {40, 3}, 2) -
                0.13F * wheel_tracks(across, uv);
  const bool patch =
      (std::abs(across - 0.42F) < 0.2F + 0.01F * wear && std::abs(uv.y - 0.3F) < 0.06F) ||
      (std::abs(across + 0.55F) < 0.12F + 0.01F * wear && std::abs(uv.y - 0.78F) < 0.1F);
  const float crack = nearest_pebble(25, uv + 0.004F * wear, {7, 14}).gap;
  if (patch) {
    light *= 0.84F;
  } else if (crack < 0.022F * glm::smoothstep(0.25F, 0.55F, tiling_noise(26, uv, {4, 7}))) {
    light *= 0.72F;
  }
  const bool edge_line = std::abs(std::abs(across) - 0.7F) < 0.013F;
  const bool dash = std::abs(across) < 0.013F && glm::fract(uv.y * 3) < 0.36F;
  const float paint_left = edge_line || dash ? glm::smoothstep(-0.7F, 0.0F, wear) * 0.85F : 0;
  const float grit = glm::smoothstep(0.72F, 0.86F, std::abs(across) + 0.05F * wear);
  const glm::vec3 gritty =
      tarmac * glm::vec3(1.3F, 1.2F, 1.02F) * (1 + 0.3F * stones(27, uv, {130, 330}, 0.6F));
  return glm::mix(glm::mix(tarmac * light, glm::vec3(0.88F, 0.87F, 0.82F), paint_left), gritty,
                  grit);
}

/// The detail of the verge, about a grey of one half.
glm::vec3 verge_detail(glm::vec2 uv, glm::ivec2 scale, Surface verge) {
  const float clumps = tiling_noise(31, uv, scale * 6, 4);
  if (verge == Surface::deep_snow)
    return glm::vec3(0.5F + 0.028F * clumps + 0.012F * tiling_noise(32, uv, scale * 128));
  const float fine = tiling_noise(32, uv, scale * 64, 2);
  const float bare = glm::smoothstep(0.1F, 0.5F, tiling_noise(33, uv, scale * 9, 3));
  const float pebbles = stones(34, uv, scale * 44, verge == Surface::grass ? 0.2F * bare : 0.35F);
  return glm::mix(glm::vec3(0.49F, 0.51F, 0.48F), glm::vec3(0.57F, 0.5F, 0.53F), bare) *
         (1 + 0.26F * clumps + 0.3F * fine + 0.35F * pebbles);
}

}  // namespace

Surface painted_as(Surface surface, Surface usual) {
  if (is_paved(surface)) return Surface::tarmac;
  if (surface == Surface::mud || surface == Surface::ice) return surface;
  return is_paved(usual) ? Surface::gravel : usual;
}

Image paint_road(Surface surface, const Table& colours) {
  const bool snowy = surface == Surface::snow || surface == Surface::ice;
  const glm::vec3 tarmac = to_rgb(colours["tarmac"].colour());
  glm::vec3 loose = to_rgb(colours["road"].colour());
  glm::vec3 worn = to_rgb(colours["wheel_tracks"].colour());
  if (surface == Surface::mud) {
    loose *= 0.85F;
    worn *= 0.68F;
  }
  if (surface == Surface::ice) worn *= glm::vec3(0.8F, 0.87F, 0.93F);

  return paint(road_texels_across, road_texels_along, [&](glm::vec2 uv) {
    const float across = uv.x * 2 - 1;
    const auto road = [&] {
      return is_paved(surface) ? paved_road(uv, across, tarmac)
                               : loose_road(uv, across, loose, worn, snowy ? 0.22F : 1);
    };
    if (std::abs(across) < 0.66F) return to_rgba(road());
    const float ragged =
        0.09F * tiling_noise(41, uv, {8, 16}, 3) + 0.07F * tiling_noise(42, uv, {90, 220});
    const float cover = 1 - glm::smoothstep(0.8F, 0.89F, std::abs(across) + ragged);
    if (cover == 1) return to_rgba(road());
    const glm::vec3 verge = verge_detail(uv, {1, 3}, snowy ? Surface::deep_snow : Surface::grass);
    return to_rgba(cover == 0 ? verge : glm::mix(verge, road(), cover), cover);
  });
}

Image paint_terrain(Surface verge) {
  return paint(256, 256,
               [verge](glm::vec2 uv) { return to_rgba(verge_detail(uv, {1, 1}, verge), 0); });
}

Image paint_rock_face() {
  return paint(256, 256, [](glm::vec2 uv) {
    // Uneven beds, each with a lit ledge above and a shadow under it, broken by upright joints.
    const float depth = uv.y * 7 + 0.9F * tiling_noise(35, uv, {3, 4}, 4);
    const int bed = static_cast<int>(std::floor(depth) + 7) % 7;
    const float within = glm::fract(depth);
    const float ledge = glm::smoothstep(-0.3F, 0.4F, tiling_noise(36 + bed, uv, {6, 1}));
    const float joint =
        1 - glm::smoothstep(0.0F, 0.06F, std::abs(tiling_noise(44 + bed, uv, {7, 3}, 3)));
    const float light = 1.02F + 0.3F * tiling_noise(37, uv, {5, 8}, 5) +
                        0.1F * tiling_noise(38, uv, {48, 5}, 2) +
                        ledge * (0.2F * (1 - glm::smoothstep(0.0F, 0.3F, within)) -
                                 0.45F * glm::smoothstep(0.72F, 1.0F, within)) -
                        0.2F * joint;
    return to_rgba(glm::vec3(0.5F * light), 0);
  });
}

Image paint_ripples() {
  return paint(256, 256, [](glm::vec2 uv) {
    const auto slope = [&](std::uint64_t seed) {
      return 0.4F * tiling_noise(seed, uv, {10, 16}, 2) +
             0.25F * tiling_noise(seed + 2, uv, {52, 70});
    };
    return to_rgba(0.5F + glm::vec3(slope(51), slope(52), 0));
  });
}

}  // namespace hairpin
