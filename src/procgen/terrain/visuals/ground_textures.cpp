#include "procgen/terrain/visuals/ground_textures.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

constexpr glm::ivec2 road_texels{512, 1024};
constexpr glm::ivec2 land_texels{256, 256};

float bell(float from_middle, float width) {
  return std::abs(from_middle) > 3 * width ? 0
                                           : std::exp(-from_middle * from_middle / (width * width));
}

/// Returns the shading of stones that are lit from one side, or 0 between them. The fraction
/// `cover` of the cells have a stone.
float stones(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells, float cover) {
  const auto cell = sparse_worley_cell(seed, uv, cells, cover);
  if (!cell) return 0;
  const float radius = 0.22F + 0.25F * glm::fract(cell->random_value * 313);
  const float away = glm::length(cell->offset) / radius;
  if (away > 1) return -0.5F * (1 - glm::smoothstep(1.0F, 1.5F, away));
  return 0.9F * glm::fract(cell->random_value * 131) - 0.1F + 0.4F * cell->offset.x / radius;
}

/// Returns a position from -1 to 1 across the road and its shoulders.
float across_at(glm::vec2 uv) { return uv.x * 2 - 1; }

class WornTracks {
 public:
  /// The wheels run this fraction of the way to each side.
  explicit WornTracks(float across = 0.22F) : across_(across) {}

  /// Returns 1 where the wheels run.
  [[nodiscard]] float at(glm::vec2 uv) const {
    const float wander = 0.025F * wander_.at(uv);
    return bell(std::abs(across_at(uv) + wander) - across_, 0.115F + 0.03F * width_.at(uv)) +
           0.35F * bell(std::abs(across_at(uv) - wander) - 0.5F, 0.07F);
  }

 private:
  float across_;
  NoiseSheet wander_{road_texels, 11, {2, 3}};
  NoiseSheet width_{road_texels, 12, {3, 5}};
};

struct LooseRoad {
  glm::vec3 loose, worn;
  float stoniness = 1;
  WornTracks worn_tracks{};
  NoiseSheet streaks{road_texels, 13, {56, 5}, 3};
  NoiseSheet blotches{road_texels, 14, {7, 12}, 3};
  NoiseSheet grain{road_texels, 15, {256, 512}};

  [[nodiscard]] glm::vec3 at(glm::vec2 uv) const {
    const float tracks = std::min(worn_tracks.at(uv), 1.0F);
    const float streak = streaks.at(uv);
    const float scatter = (1 - 0.85F * tracks) * stoniness;
    const float light = 1 + 0.11F * streak * (0.5F + tracks) + 0.09F * blotches.at(uv) +
                        0.1F * (0.4F + scatter) * grain.at(uv) +
                        0.26F * stones(16, uv, {130, 330}, 0.6F * scatter) +
                        0.3F * stones(17, uv, {52, 140}, 0.16F * scatter * scatter);
    return glm::mix(loose, worn, glm::clamp(tracks + 0.3F * streak, 0.0F, 1.0F)) * light;
  }
};

struct PavedRoad {
  glm::vec3 tarmac;
  bool has_lines = false;
  WornTracks worn_tracks{};
  NoiseSheet wear_noise{road_texels, 21, {40, 90}, 2};
  NoiseSheet blotches{road_texels, 22, {5, 7}, 4};
  NoiseSheet grain{road_texels, 23, {256, 512}};
  NoiseSheet streaks{road_texels, 24, {40, 3}, 2};
  NoiseSheet cracking{road_texels, 26, {4, 7}};

  [[nodiscard]] glm::vec3 at(glm::vec2 uv) const {
    const float across = across_at(uv);
    const float wear = wear_noise.at(uv);
    float light = 1 + 0.07F * blotches.at(uv) + 0.1F * grain.at(uv) + 0.05F * streaks.at(uv) -
                  0.13F * worn_tracks.at(uv);
    const bool patch =
        (std::abs(across - 0.42F) < 0.2F + 0.01F * wear && std::abs(uv.y - 0.3F) < 0.06F) ||
        (std::abs(across + 0.55F) < 0.12F + 0.01F * wear && std::abs(uv.y - 0.78F) < 0.1F);
    const float crack_width = 0.022F * glm::smoothstep(0.25F, 0.55F, cracking.at(uv));
    if (patch) {
      light *= 0.84F;
    } else if (crack_width > 0 && worley_cell(25, uv + 0.004F * wear, {7, 14}).gap < crack_width) {
      light *= 0.72F;
    }
    const bool edge_line = std::abs(std::abs(across) - 0.7F) < 0.013F;
    const bool dash = std::abs(across) < 0.013F && glm::fract(uv.y * 3) < 0.36F;
    const float paint_left =
        has_lines && (edge_line || dash) ? glm::smoothstep(-0.7F, 0.0F, wear) * 0.85F : 0;
    const glm::vec3 swept = glm::mix(tarmac * light, glm::vec3(0.88F, 0.87F, 0.82F), paint_left);
    const float grit = glm::smoothstep(0.72F, 0.86F, std::abs(across) + 0.05F * wear);
    if (grit == 0) return swept;
    return glm::mix(
        swept,
        tarmac * glm::vec3(1.3F, 1.2F, 1.02F) * (1 + 0.3F * stones(27, uv, {130, 330}, 0.6F)),
        grit);
  }
};

/// The verge's detail texture, whose mean is a grey of one half.
class VergeDetail {
 public:
  VergeDetail(glm::ivec2 texels, glm::ivec2 scale, content::Surface surface)
      : scale_(scale),
        surface_(surface),
        clumps_(texels, 31, scale * 6, 4),
        grain_(texels, 32, scale * (is_snow() ? 128 : 64), is_snow() ? 1 : 2),
        bare_noise_(texels, 33, scale * 9, 3) {}

  [[nodiscard]] glm::vec3 at(glm::vec2 uv) const {
    if (is_snow()) return glm::vec3(0.5F + 0.028F * clumps_.at(uv) + 0.012F * grain_.at(uv));
    const float bare = glm::smoothstep(0.1F, 0.5F, bare_noise_.at(uv));
    const float pebbles =
        stones(34, uv, scale_ * 44, surface_ == content::Surface::grass ? 0.2F * bare : 0.35F);
    return glm::mix(glm::vec3(0.49F, 0.51F, 0.48F), glm::vec3(0.55F, 0.51F, 0.5F), bare) *
           (1 + 0.26F * clumps_.at(uv) + 0.3F * grain_.at(uv) + 0.35F * pebbles);
  }

 private:
  [[nodiscard]] bool is_snow() const { return surface_ == content::Surface::deep_snow; }

  glm::ivec2 scale_;
  content::Surface surface_;
  NoiseSheet clumps_, grain_, bare_noise_;
};

/// The alpha is the road mask: 1 on the road, and 0 on the verge, which takes the ground's colour.
gfx::Image paint_between_verges(const auto& road, content::Surface verge_surface,
                                bool grass_strip) {
  const VergeDetail verge(road_texels, {1, 3}, verge_surface);
  const NoiseSheet bays(road_texels, 41, {8, 16}, 3);
  const NoiseSheet edge_noise(road_texels, 42, {90, 220});
  return gfx::paint(road_texels.x, road_texels.y, [&](glm::vec2 uv) {
    const float ragged = 0.09F * bays.at(uv) + 0.07F * edge_noise.at(uv);
    const float out = std::abs(across_at(uv)) + ragged;
    float cover = 1 - glm::smoothstep(0.8F, 0.89F, out);
    if (grass_strip) cover *= 1 - 0.8F * (1 - glm::smoothstep(0.03F, 0.14F, out));
    if (cover == 1) return gfx::to_rgba(road.at(uv));
    return gfx::to_rgba(cover == 0 ? verge.at(uv) : glm::mix(verge.at(uv), road.at(uv), cover),
                        cover);
  });
}

/// Returns the shading of a piece of broken rock, from about -1 to 1. Each has its own tilt and a
/// lit top.
float facet(const WorleyCell& piece) {
  return 1.4F * (piece.random_value - 0.5F) - 0.6F * piece.offset.y;
}

/// Returns 1 in the crack around a piece, which is widest beneath it. `width` is in cells.
float joint(const WorleyCell& piece, float width) {
  return 1 - glm::smoothstep(0.0F, width * (piece.offset.y > 0 ? 1.5F : 0.6F), piece.gap);
}

}  // namespace

RoadFinish RoadFinish::of(content::Surface surface, content::RoadClass road,
                          content::Country country) {
  using content::Surface;
  if (is_paved(surface)) {
    return {Surface::tarmac,
            road == content::RoadClass::main_road ? Pattern::painted_lines : Pattern::plain};
  }
  if (country.is_snowbound()) return {surface == Surface::ice ? surface : Surface::snow};
  const bool has_own_look = surface == Surface::mud || surface == Surface::dirt ||
                            surface == Surface::snow || surface == Surface::ice;
  return {has_own_look ? surface : Surface::gravel,
          road == content::RoadClass::track ? Pattern::grass_strip : Pattern::plain};
}

gfx::Grain RoadFinish::grain() const {
  switch (surface) {
    case content::Surface::tarmac: return gfx::Grain::tarmac;
    case content::Surface::mud: return gfx::Grain::mud;
    case content::Surface::snow:
    case content::Surface::ice: return gfx::Grain::snow;
    default: return gfx::Grain::gravel;
  }
}

gfx::Image paint_road(RoadFinish finish, const TomlValue& colours) {
  using content::Surface;
  const auto colour = [&](std::string_view key) { return gfx::to_rgb(colours[key].colour()); };
  if (is_paved(finish.surface)) {
    return paint_between_verges(
        PavedRoad{colour("tarmac"), finish.pattern == RoadFinish::Pattern::painted_lines},
        Surface::grass, false);
  }
  const bool grass_strip = finish.pattern == RoadFinish::Pattern::grass_strip;
  LooseRoad road{.loose = colour("road"),
                 .worn = colour("wheel_tracks"),
                 .worn_tracks = WornTracks(finish.wheel_tracks())};
  if (finish.surface == Surface::dirt || finish.surface == Surface::mud) {
    const bool mud = finish.surface == Surface::mud;
    road.loose = glm::mix(road.loose, colour("earth"), 0.55F) * (mud ? 0.78F : 0.95F);
    road.worn = glm::mix(road.worn, colour("earth"), 0.45F) * (mud ? 0.62F : 1.0F);
    road.stoniness = 0.55F;
  }
  const bool snowy = finish.surface == Surface::snow || finish.surface == Surface::ice;
  if (snowy) road.stoniness = 0.22F;
  if (finish.surface == Surface::ice) road.worn *= glm::vec3(0.8F, 0.87F, 0.93F);
  return paint_between_verges(road, snowy ? Surface::deep_snow : Surface::grass, grass_strip);
}

gfx::Image paint_terrain(content::Surface verge) {
  const VergeDetail detail(land_texels, {1, 1}, verge);
  return gfx::paint(land_texels.x, land_texels.y,
                    [&](glm::vec2 uv) { return gfx::to_rgba(detail.at(uv), 0); });
}

gfx::Image paint_rock_face() {
  const NoiseSheet warp_across(land_texels, 35, {5, 7}, 3), warp_down(land_texels, 36, {7, 5}, 3);
  const NoiseSheet open(land_texels, 37, {7, 9}, 2), stains(land_texels, 38, {12, 3}, 3);
  const NoiseSheet grain(land_texels, 39, {40, 64}, 2);
  return gfx::paint(land_texels.x, land_texels.y, [&](glm::vec2 uv) {
    // Two layers of Worley noise make tilted slabs and smaller flakes. Only some joints are open,
    // or the rock would look like a wall.
    const glm::vec2 warp(warp_across.at(uv), warp_down.at(uv));
    const glm::vec2 place = glm::fract(uv + glm::vec2(uv.y, 0) + 0.035F * warp);
    const WorleyCell slab = worley_cell(44, place, {3, 8});
    const WorleyCell flake = worley_cell(45, place, {11, 30});
    const float opening = glm::smoothstep(-0.3F, 0.3F, open.at(uv));
    const float light = 1.06F + facet(slab) * 0.18F + facet(flake) * 0.17F + 0.14F * stains.at(uv) +
                        0.18F * grain.at(uv) - 0.5F * opening * joint(slab, 0.08F) -
                        0.2F * (1 - opening) * joint(flake, 0.14F);
    return gfx::to_rgba(glm::vec3(0.5F * light), 0);
  });
}

gfx::Image paint_far_terrain() {
  const NoiseSheet folds(land_texels, 46, {6, 6}, 4), thickets(land_texels, 47, {9, 9}, 2);
  const NoiseSheet grain(land_texels, 48, {48, 48}, 2), bushes(land_texels, 49, {90, 90});
  return gfx::paint(land_texels.x, land_texels.y, [&](glm::vec2 uv) {
    const float shade = glm::smoothstep(0.1F, 0.55F, bushes.at(uv) + 0.7F * thickets.at(uv));
    const glm::vec3 open(0.54F + 0.13F * folds.at(uv) + 0.13F * grain.at(uv));
    return gfx::to_rgba(open * glm::mix(glm::vec3(1), glm::vec3(0.42F, 0.52F, 0.44F), shade), 0);
  });
}

gfx::Image paint_ripples() {
  return gfx::paint(land_texels.x, land_texels.y, [](glm::vec2 uv) {
    const auto slope = [&](std::uint64_t seed) {
      return 0.4F * tiling_noise(seed, uv, {10, 16}, 2) +
             0.25F * tiling_noise(seed + 2, uv, {52, 70});
    };
    return gfx::to_rgba(0.5F + glm::vec3(slope(51), slope(52), 0));
  });
}

}  // namespace hairpin::procgen
