#include "procgen/terrain/visuals/terrain_palette.h"

#include <algorithm>
#include <string_view>

#include "core/math/floats.h"
#include "core/math/noise.h"
#include "gfx/colour.h"

namespace hairpin::procgen {
namespace {

/// Returns 1 where cars have worn the verge bare.
float worn_fraction(const RoadQuery& road, float noise) {
  const float bare_m = to_float(road.verge.bare_m);
  return std::min(bare_m, 1.0F) *
         (1 - glm::smoothstep(-1.5F, 0.3F, to_float(road.from_edge_m) - bare_m + noise));
}

/// Returns how much steeper than its slope real land looks. Its woods and grass hold on where the
/// generator's would give way to rock, until above the tree line.
float rockiness(const TerrainSample& sample, float noise) {
  if (sample.habitat.cover == content::LandCover::rock) return 0.6F + 0.3F * noise;
  return glm::mix(-0.32F, -0.06F + 0.4F * noise, to_float(sample.habitat.alpine)) -
         0.25F * to_float(sample.woodland);
}

}  // namespace

TerrainPalette::TerrainPalette(const Terrain& terrain) : terrain_(terrain) {
  const auto read = [&](std::string_view key) {
    return gfx::to_rgb(terrain.style().colours[key].colour());
  };
  grass_ = read("grass");
  dry_ = read("dry");
  floor_ = read("forest_floor");
  rock_ = read("rock");
  earth_ = read("earth");
  road_ = read("road");
  canopy_ = read("canopy");
}

glm::vec3 TerrainPalette::with_verge(glm::vec3 colour, const RoadQuery& road, float noise) const {
  const float from_edge_m = to_float(road.from_edge_m);
  colour = glm::mix(colour, glm::mix(earth_, road_, 0.4F), 0.9F * worn_fraction(road, noise));

  const float in_profile = to_float(road.verge.strength) *
                           glm::smoothstep(0.9F, 1.7F, from_edge_m) *
                           (1 - glm::smoothstep(2.6F, 3.6F, from_edge_m));
  switch (road.verge.kind) {
    // A ditch is damp and in its own shade, which is what shows it from the driver's seat.
    case content::Verge::ditch:
      return glm::mix(colour, glm::mix(grass_, earth_, 0.4F) * 0.42F, 0.9F * in_profile);
    case content::Verge::berm: return glm::mix(colour, road_ * 0.9F, in_profile);
    default: return colour;
  }
}

gfx::Vertex TerrainPalette::vertex(const TerrainVertex& node, glm::vec3 origin,
                                   int spacing_m) const {
  const Vec2 point = flat(node.position);
  const auto mottle = [&](int which, Fixed size_m) {
    // Noise that is finer than the vertex spacing is faded out, because it would alias.
    const float resolved = std::min(to_float(size_m) * 1.5F / spacing_m, 1.0F);
    return resolved * to_float(fractal_noise(terrain_.plan().seed + which, point, size_m, 2));
  };
  const glm::vec2 gradient =
      to_float(terrain_.gradient(point, node.position.y, Fixed(spacing_m) / 2));
  const float from_edge_m = to_float(node.sample.road.from_edge_m);
  const float woods = to_float(node.sample.woodland) * glm::smoothstep(1.0F, 7.0F, from_edge_m);
  const float small = mottle(11, 7_fx);

  glm::vec3 colour =
      glm::mix(grass_, dry_, glm::smoothstep(-0.35F, 0.5F, mottle(12, 60_fx) + 0.5F * small));
  const Habitat& habitat = node.sample.habitat;
  if (habitat.cover == content::LandCover::field) colour = glm::mix(colour, dry_ * 1.1F, 0.7F);
  colour = glm::mix(colour, glm::mix(dry_, earth_, 0.3F), 0.5F * to_float(habitat.alpine));
  colour = glm::mix(colour, floor_, woods * (0.85F + 0.3F * small));
  const float trodden = 1 - glm::smoothstep(0.0F, 2.6F, from_edge_m + 1.5F * small);
  const float beach = 1 - glm::smoothstep(0.0F, 3.0F, to_float(node.sample.shore.from_m));
  colour = glm::mix(colour, earth_, std::max(0.55F * trodden, 0.8F * beach));
  const RoadQuery& road = node.sample.road;
  colour = with_verge(colour, road, small);
  const float strata =
      std::min(8.0F / spacing_m, 1.0F) *
      to_float(noise(terrain_.plan().seed, {node.position.y * 4, point.x / 4}, 6_fx));
  float steepness = glm::length(gradient) + 0.2F * small;
  if (terrain_.plan().geography)
    steepness +=
        rockiness(node.sample, mottle(19, 150_fx)) * glm::smoothstep(3.0F, 12.0F, from_edge_m);
  float bare = glm::smoothstep(0.5F, 0.78F, steepness);
  // A ditch's sides are grassy, and a low bank shows earth between its outcrops.
  const float made = to_float(road.verge.strength) * (1 - glm::smoothstep(3.6F, 5.5F, from_edge_m));
  const bool is_bank = road.verge.kind == content::Verge::bank;
  if (!is_bank && road.verge.kind != content::Verge::drop) bare *= 1 - made;
  const float earthy = is_bank && road.verge.size_m < 3_fx && !terrain_.style().frozen
                           ? made * glm::smoothstep(-0.35F, 0.1F, mottle(18, 30_fx))
                           : 0;
  colour = glm::mix(colour, glm::mix(rock_, earth_, earthy) * (1 + 0.22F * strata), bare) *
           (1 + (terrain_.style().frozen ? 0.02F : 0.1F) * mottle(13, 19_fx));

  const float snow = to_float(habitat.snow) * glm::smoothstep(0.0F, 2.0F, from_edge_m) *
                     (1 - glm::smoothstep(0.7F, 1.1F, glm::length(gradient)));
  colour = glm::mix(colour, glm::vec3(0.96F), snow);
  bare *= 1 - snow;

  // Rock normals are perturbed, so that rock looks craggier than its triangles are.
  const glm::vec3 crag = bare * 0.55F * glm::vec3(mottle(14, 3_fx), strata, mottle(15, 3_fx));
  const float lane_shade =
      to_float(node.sample.woodland) * glm::smoothstep(-0.3F, 0.3F, mottle(16, 14_fx) + 0.1F);
  const float roofed = road.in_tunnel && road.from_edge_m < VergeShape::contours_m[2] ? 1 : 0;
  const float worn = std::max({0.6F * trodden, beach, worn_fraction(road, small)});
  const float grassy = to_float(terrain_.style().turf);
  const float turf = grassy * (1 - worn) * (1 - snow) * (1 - bare) * (1 - 0.8F * woods) *
                     (1 - (1 - grassy) * glm::smoothstep(-0.3F, 0.3F, small));
  return {.position = to_float(node.position) - origin,
          .normal = glm::normalize(glm::normalize(glm::vec3(-gradient.x, 1, -gradient.y)) + crag),
          .colour = gfx::to_rgba(colour, 0.5F + 0.045F * mottle(17, 23_fx)),
          .sun = gfx::to_byte(1 - std::max({0.8F * woods, 0.55F * lane_shade, roofed})),
          .sky = gfx::to_byte(
              1 - std::max((terrain_.style().frozen ? 0.12F : 0.28F) * woods, 0.6F * roofed)),
          .cover = {gfx::to_byte(turf * (1 - roofed)), gfx::to_byte(bare * (1 - 0.6F * earthy)),
                    gfx::to_byte(woods)}};
}

}  // namespace hairpin::procgen
