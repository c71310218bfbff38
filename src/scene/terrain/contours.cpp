#include "scene/terrain/contours.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "gfx/terrain_morph.h"

namespace hairpin::scene {
namespace {

/// A triangle's corners, sorted from lowest to highest.
using Slope = std::array<glm::vec3, 3>;

std::vector<Slope> slopes_of(const gfx::Model& land) {
  std::vector<Slope> slopes;
  for (const gfx::Part& part : land) {
    const gfx::Mesh& mesh = *part.mesh;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
      Slope& slope = slopes.emplace_back();
      for (std::size_t corner = 0; corner < slope.size(); ++corner)
        slope[corner] = gfx::TerrainMorph::morphed(mesh.vertices[mesh.indices[first + corner]]);
      std::ranges::sort(slope, {}, [](glm::vec3 corner) { return corner.y; });
    }
  }
  return slopes;
}

float interval_m_for(const std::vector<Slope>& slopes, float min_apart_m) {
  constexpr std::array round_m{5.0F, 10.0F, 20.0F, 50.0F, 100.0F, 200.0F};
  float upright_m2 = 0, level_m2 = 0;
  for (const auto& [a, b, c] : slopes) {
    const glm::vec3 facing = glm::cross(b - a, c - a);
    upright_m2 += std::hypot(facing.x, facing.z);
    level_m2 += std::abs(facing.y);
  }
  return *std::find_if(round_m.begin(), round_m.end() - 1, [&](float interval_m) {
    return interval_m * level_m2 >= min_apart_m * upright_m2;
  });
}

}  // namespace

std::vector<Contour> contours_of(const gfx::Model& land, float min_apart_m) {
  const std::vector<Slope> slopes = slopes_of(land);
  const float interval_m = interval_m_for(slopes, min_apart_m);
  // Heights are offset, because a flat stage lies at 0, where a contour would trace every ripple.
  constexpr float datum_m = 2;
  std::vector<Contour> contours;
  for (const auto& [low, middle, high] : slopes) {
    for (auto level = static_cast<int>(std::floor((low.y - datum_m) / interval_m)) + 1;
         datum_m + level * interval_m < high.y; ++level) {
      const float height_m = datum_m + level * interval_m;
      const auto crossing = [height_m](glm::vec3 below, glm::vec3 above) {
        return glm::mix(below, above, (height_m - below.y) / (above.y - below.y));
      };
      contours.push_back({crossing(low, high),
                          height_m < middle.y ? crossing(low, middle) : crossing(middle, high),
                          level % 5 == 0});
    }
  }
  return contours;
}

}  // namespace hairpin::scene
