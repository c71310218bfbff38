#include "procgen/terrain/visuals/far_forest.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/terrain_morph.h"
#include "procgen/terrain/visuals/far_terrain.h"

namespace hairpin::procgen {
namespace {

/// The trees get shorter between these distances from the road.
constexpr float forest_shrinks_from_m = 900, forest_end_m = FarTerrain::trees_end_m.floor();
/// A row of trees spans one plot. This limit keeps it from crossing the road between its samples.
constexpr float max_plot_m = 120;
/// Rows are grouped into chunks of this size, which are culled as a whole.
constexpr float chunk_m = 800;

struct ForestSample {
  glm::vec3 place;
  Fixed from_road_m;
  bool wooded;
};

struct ForestBuilder {
  const Terrain& terrain;
  const FarTerrain& far_terrain;
  const TreeRow& row;
  std::map<std::pair<int, int>, gfx::Mesh> chunks{};

  [[nodiscard]] ForestSample sample_at(glm::vec3 place) const {
    const Vec2 point = flat(to_fixed(place));
    const TerrainSample sample = terrain.at(point);
    return {place, terrain.heightfield().at(point).from_road_m,
            sample.woodland > 0.5_fx && sample.road.from_edge_m >= RoadQuery::far_m};
  }

  void plant_row(ForestSample from, ForestSample to, const ForestSample& middle) {
    constexpr float steepest = 0.6F;
    constexpr float buried_m = 2;  // Rows are sunk, because distant ground is less exact.
    if (!from.wooded || !to.wooded || std::abs(glm::normalize(to.place - from.place).y) > steepest)
      return;
    const float away_m = to_float(middle.from_road_m);
    const auto random_value = [spot = glm::ivec3(from.place + to.place * 3.0F)](int seed) {
      return hash_noise(seed, spot.x, spot.z);
    };
    const float height_m =
        row.height_m *
        (row.copse_m > 0 ? 0.75F + 0.6F * random_value(1) : 0.85F + 0.3F * random_value(1)) *
        (1 - 0.75F * glm::smoothstep(forest_shrinks_from_m, forest_end_m, away_m));
    if (random_value(2) < 0.5F) std::swap(from, to);
    const float lowered_m =
        buried_m + std::max((from.place.y + to.place.y) / 2 - middle.place.y, 0.0F);
    const glm::ivec3 chunk = glm::floor(middle.place / chunk_m);
    gfx::Mesh& mesh = chunks[{chunk.x, chunk.z}];
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 1), {1, 1}, {1, 0}, {0, 0}}) {
      const ForestSample& foot = uv.x == 0 ? from : to;
      const float sunk = far_terrain.sunk_fraction(foot.from_road_m);
      const float rise_m = (1 - uv.y) * height_m - lowered_m - sunk * gfx::TerrainMorph::max_m;
      mesh.vertices.push_back({.position = foot.place + glm::vec3(0, rise_m, 0),
                               .uv = uv,
                               .colour = gfx::to_rgba(glm::vec3(0.75F + 0.2F * random_value(3))),
                               .weight = gfx::to_byte(sunk)});
    }
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 1, first + 2, first, first + 2, first + 3});
  }

  /// Scatters crossed pairs of copses, which are turned at random so that they make no lines.
  void scatter_copses(const FarTerrainQuad& square) {
    const glm::vec2 size_m(square.size_m().x, square.size_m().z);
    const glm::ivec2 plots = glm::ceil(size_m / (1.05F * row.copse_m));
    for (int plot = 0; plot < plots.x * plots.y; ++plot) {
      const auto chance = [&, corner = glm::ivec3(square.lowest_at({}))](int draw) {
        return hash_noise(mix_seed(draw, plot), corner.x, corner.z);
      };
      const glm::vec2 place =
          (glm::vec2(plot % plots.x, plot / plots.x) + glm::vec2(chance(0), chance(1))) /
          glm::vec2(plots);
      const ForestSample middle = sample_at(square.lowest_at(place));
      if (!middle.wooded || middle.from_road_m > FarTerrain::trees_end_m) continue;
      const glm::vec2 way =
          glm::vec2(std::cos(7 * chance(2)), std::sin(7 * chance(2))) * (row.copse_m / 2);
      const auto end = [&](glm::vec2 offset_m) {
        return ForestSample{square.lowest_at(place + offset_m / size_m), middle.from_road_m, true};
      };
      for (const glm::vec2 half_m : {way, glm::vec2(-way.y, way.x)})
        plant_row(end(-half_m), end(half_m), middle);
    }
  }

  /// Plants both diagonals of each plot, so that from any side one row is nearly face on.
  void plant(const FarTerrainQuad& square) {
    const glm::vec3 size_m = square.size_m();
    const glm::ivec2 plots = glm::ceil(glm::vec2(size_m.x, size_m.z) / max_plot_m);
    const auto at = [&](float x, float z) {
      return sample_at(square.lowest_at(glm::vec2(x, z) / glm::vec2(plots)));
    };
    std::vector<std::optional<ForestSample>> corners((plots.x + 1) * (plots.y + 1));
    const auto corner = [&](int x, int z) {
      std::optional<ForestSample>& known = corners[z * (plots.x + 1) + x];
      return known ? *known : known.emplace(at(x, z));
    };
    for (int z = 0; z < plots.y; ++z) {
      for (int x = 0; x < plots.x; ++x) {
        const ForestSample middle = at(x + 0.5F, z + 0.5F);
        if (!middle.wooded || middle.from_road_m > FarTerrain::trees_end_m) continue;
        plant_row(corner(x, z), corner(x + 1, z + 1), middle);
        plant_row(corner(x + 1, z), corner(x, z + 1), middle);
      }
    }
  }
};

}  // namespace

gfx::Model far_forest(const Terrain& terrain, const FarTerrain& far_terrain, const TreeRow& row) {
  gfx::Material material = row.material;
  material.animation = gfx::VertexAnimation::terrain_morph;
  ForestBuilder builder{terrain, far_terrain, row};
  for (const auto& [vertices, from_road_m, across] : far_terrain.pieces) {
    for (std::size_t first = 0, last = across + 1; last < vertices.size(); ++first, ++last) {
      if (last % across == 0 || std::min(from_road_m[first], from_road_m[last]) > forest_end_m)
        continue;
      const FarTerrainQuad square(vertices, first, across);
      if (row.copse_m > 0) {
        builder.scatter_copses(square);
      } else {
        builder.plant(square);
      }
    }
  }
  gfx::Model model;
  for (auto& [chunk, mesh] : builder.chunks)
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(mesh)), material});
  return model;
}

}  // namespace hairpin::procgen
