#include "sources/generated/land/look/far_woods.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/colour.h"
#include "core/floats.h"
#include "core/rising.h"
#include "core/tiling_noise.h"
#include "sources/generated/land/look/far_square.h"

namespace hairpin {
namespace {

/// Between these distances from the road the trees dwindle.
constexpr float woods_dwindle_from_m = 900, woods_end_m = FarLand::trees_end_m.floor();
/// A row runs across a plot, so this keeps it too short to step over the road between its probes.
constexpr float widest_plot_m = 120;
/// The rows are drawn, or left out, a tract at a time.
constexpr float tract_m = 800;

struct Survey {
  glm::vec3 place;
  Fixed from_road_m;
  bool wooded;
};

struct Forester {
  const Land& land;
  const FarLand& far_land;
  const TreeRow& row;
  std::map<std::pair<int, int>, Mesh> tracts{};

  [[nodiscard]] Survey survey(glm::vec3 place) const {
    const Vec2 point = flat(to_fixed(place));
    const LandSample sample = land.at(point);
    return {place, land.relief().at(point).from_road_m,
            sample.woodland > 0.5_fx && sample.road.from_edge_m >= RoadSight::far_m};
  }

  void plant_row(Survey from, Survey to, const Survey& middle) {
    constexpr float steepest = 0.6F;
    constexpr float buried_m = 2;  // Distant ground is drawn less exactly.
    if (!from.wooded || !to.wooded || std::abs(glm::normalize(to.place - from.place).y) > steepest)
      return;
    const float away_m = to_float(middle.from_road_m);
    const auto luck = [spot = glm::ivec3(from.place + to.place * 3.0F)](int seed) {
      return speckle(seed, spot.x, spot.z);
    };
    const float height_m = row.height_m * (0.85F + 0.3F * luck(1)) *
                           (1 - 0.75F * glm::smoothstep(woods_dwindle_from_m, woods_end_m, away_m));
    if (luck(2) < 0.5F) std::swap(from, to);
    const float lowered_m =
        buried_m + std::max((from.place.y + to.place.y) / 2 - middle.place.y, 0.0F);
    const glm::ivec3 tract = glm::floor(middle.place / tract_m);
    Mesh& mesh = tracts[{tract.x, tract.z}];
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 uv : {glm::vec2(0, 1), {1, 1}, {1, 0}, {0, 0}}) {
      const Survey& foot = uv.x == 0 ? from : to;
      const float sunk = far_land.sunk_share(foot.from_road_m);
      const float rise_m = (1 - uv.y) * height_m - lowered_m - sunk * Rising::most_m;
      mesh.vertices.push_back({.position = foot.place + glm::vec3(0, rise_m, 0),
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
    const auto at = [&](float x, float z) {
      return survey(square.lowest_at(glm::vec2(x, z) / glm::vec2(plots)));
    };
    std::vector<std::optional<Survey>> corners((plots.x + 1) * (plots.y + 1));
    const auto corner = [&](int x, int z) {
      std::optional<Survey>& known = corners[z * (plots.x + 1) + x];
      return known ? *known : known.emplace(at(x, z));
    };
    for (int z = 0; z < plots.y; ++z) {
      for (int x = 0; x < plots.x; ++x) {
        const Survey middle = at(x + 0.5F, z + 0.5F);
        if (!middle.wooded || middle.from_road_m > FarLand::trees_end_m) continue;
        plant_row(corner(x, z), corner(x + 1, z + 1), middle);
        plant_row(corner(x + 1, z), corner(x, z + 1), middle);
      }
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
