#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "gfx/model.h"
#include "gfx/terrain_morph.h"
#include "procgen/terrain/terrain.h"

namespace hairpin::procgen {

/// The terrain out to the horizon, as a coarse grid. Near the road it is sunk below the cells, and
/// `TerrainMorph` raises it where they are out of range.
struct FarTerrain {
  /// Beyond this distance from the road, forests are only a colour on the ground.
  static constexpr Fixed trees_end_m = 1300_fx;

  /// A rectangular chunk of the grid, in row order. Most chunks are culled from any one view.
  struct Piece {
    std::vector<gfx::Vertex> vertices;
    std::vector<float> from_road_m;
    std::size_t across = 0;
  };

  FarTerrain(const Terrain& terrain, Fixed cells_from_road_m);

  /// Returns how far the terrain is sunk, as a fraction of `TerrainMorph::max_m`.
  [[nodiscard]] float sunk_fraction(Fixed from_road_m) const;
  [[nodiscard]] gfx::Model model() const;

  Fixed cells_range_m;
  gfx::Grain grain;
  std::vector<Piece> pieces;
};

/// One quad of the far terrain's grid, fully morphed. It may be split along either diagonal, so a
/// point within it, given as fractions along x and z, has two possible heights.
class FarTerrainQuad {
 public:
  FarTerrainQuad(std::span<const gfx::Vertex> grid, std::size_t first, std::size_t across) {
    std::ranges::transform(corners_of(first, across), corners_.begin(), [&](std::size_t node) {
      return gfx::TerrainMorph::morphed(grid[node]);
    });
  }

  [[nodiscard]] static std::array<std::size_t, 4> corners_of(std::size_t first,
                                                             std::size_t across) {
    return {first, first + 1, first + across, first + across + 1};
  }

  [[nodiscard]] glm::vec3 size_m() const { return corners_[3] - corners_[0]; }
  [[nodiscard]] glm::vec3 lowest_at(glm::vec2 fraction) const {
    return height_range_at(fraction).min;
  }
  [[nodiscard]] glm::vec3 highest_at(glm::vec2 fraction) const {
    return height_range_at(fraction).max;
  }

 private:
  [[nodiscard]] std::ranges::minmax_result<glm::vec3> height_range_at(glm::vec2 fraction) const {
    const auto& [a, b, c, d] = corners_;
    const glm::vec3 on_plane = a + (b - a) * fraction.x + (c - a) * fraction.y;
    const glm::vec3 twist = a - b - c + d;
    return std::ranges::minmax({on_plane + twist * std::min(fraction.x, fraction.y),
                                on_plane + twist * std::max(fraction.x + fraction.y - 1, 0.0F)},
                               {}, [](glm::vec3 place) { return place.y; });
  }

  std::array<glm::vec3, 4> corners_{};
};

}  // namespace hairpin::procgen
