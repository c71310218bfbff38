#include "sources/generated/land/look/far_woods.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>

#include "core/colour.h"
#include "core/floats.h"
#include "core/rising.h"
#include "core/tiling_noise.h"
#include "sources/generated/land/look/far_square.h"

namespace hairpin {
namespace {

/// Between these distances from the road the trees dwindle, and the ground's colour serves.
constexpr float woods_dwindle_from_m = 900, woods_end_m = 1300;
/// A row runs across a plot, so this keeps it too short to step over the road between its probes.
constexpr float widest_plot_m = 120;
/// The rows are drawn, or left out, a tract at a time.
constexpr float tract_m = 800;

struct Forester {
  const Land& land;
  const FarLand& far_land;
  const TreeRow& row;
  std::map<std::pair<int, int>, Mesh> tracts{};

  [[nodiscard]] bool is_wooded(glm::vec3 place) const {
    const LandSample sample = land.at(flat(to_fixed(place)));
    return sample.woodland > 0.5_fx && sample.road.from_edge_m >= RoadSight::far_m;
  }

  void plant_row(glm::vec3 from, glm::vec3 to, glm::vec3 middle) {
    constexpr float steepest = 0.6F;
    constexpr float buried_m = 2;  // Distant ground is drawn less exactly.
    const auto from_road_m = [&](glm::vec3 place) {
      return land.relief().at(flat(to_fixed(place))).from_road_m;
    };
    const float away_m = to_float(from_road_m(middle));
    if (away_m > woods_end_m || std::abs(glm::normalize(to - from).y) > steepest ||
        !is_wooded(from) || !is_wooded(to))
      return;
    const auto luck = [spot = glm::ivec3(from + to * 3.0F)](int seed) {
      return speckle(seed, spot.x, spot.z);
    };
    const float height_m = row.height_m * (0.85F + 0.3F * luck(1)) *
                           (1 - 0.75F * glm::smoothstep(woods_dwindle_from_m, woods_end_m, away_m));
    if (luck(2) < 0.5F) std::swap(from, to);
    const float lowered_m = buried_m + std::max((from.y + to.y) / 2 - middle.y, 0.0F);
    const glm::ivec3 tract = glm::floor(middle / tract_m);
    Mesh& mesh = tracts[{tract.x, tract.z}];
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 1), {1, 1}, {1, 0}, {0, 0}}) {
      const glm::vec3 foot = glm::mix(from, to, uv.x);
      const float sunk = far_land.sunk_share(from_road_m(foot));
      const float rise_m = (1 - uv.y) * height_m - lowered_m - sunk * Rising::most_m;
      mesh.vertices.push_back({.position = foot + glm::vec3(0, rise_m, 0),
                               .uv = uv,
                               .colour = to_rgba(glm::vec3(0.75F + 0.2F * luck(3))),
                               .sway = to_byte(sunk)});
    }
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 1, first + 2, first, first + 2, first + 3});
  }

  /// Along both diagonals of each plot: from any side, one is seen nearly face on.
  void plant(const FarSquare& square) {
    const glm::vec3 size_m = square.size_m();
    const glm::ivec2 plots = glm::ceil(glm::vec2(size_m.x, size_m.z) / widest_plot_m);
    for (int plot = 0; plot < plots.x * plots.y; ++plot) {
      const auto at = [&](glm::vec2 within) {
        return square.lowest_at((glm::vec2(glm::ivec2(plot % plots.x, plot / plots.x)) + within) /
                                glm::vec2(plots));
      };
      const glm::vec3 middle = at({0.5F, 0.5F});
      if (!is_wooded(middle)) continue;
      plant_row(at({0, 0}), at({1, 1}), middle);
      plant_row(at({1, 0}), at({0, 1}), middle);
    }
  }
};

}  // namespace

Model far_woods(const Land& land, const FarLand& far_land, const TreeRow& row) {
  Material material = row.material;
  material.rises = true;
  Forester forester{land, far_land, row};
  for (const auto& [vertices, from_road_m, across] : far_land.pieces) {
    for (std::size_t first = 0, last = across + 1; last < vertices.size(); ++first, ++last) {
      if (last % across == 0 || std::min(from_road_m[first], from_road_m[last]) > woods_end_m)
        continue;
      forester.plant(FarSquare(vertices, first, across));
    }
  }
  Model model;
  for (auto& [tract, mesh] : forester.tracts)
    model.push_back({std::make_shared<const Mesh>(std::move(mesh)), material});
  return model;
}

}  // namespace hairpin
