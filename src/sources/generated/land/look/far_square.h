#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "core/rising.h"

namespace hairpin {

/// One square of the far land's grid, when risen. It may be drawn with either diagonal, so a place
/// within it, given as shares along x and z, has two heights.
class FarSquare {
 public:
  FarSquare(std::span<const Vertex> grid, std::size_t first, std::size_t across) {
    std::ranges::transform(corners_of(first, across), corners_.begin(),
                           [&](std::size_t node) { return Rising::risen(grid[node]); });
  }

  [[nodiscard]] static std::array<std::size_t, 4> corners_of(std::size_t first,
                                                             std::size_t across) {
    return {first, first + 1, first + across, first + across + 1};
  }

  [[nodiscard]] glm::vec3 size_m() const { return corners_[3] - corners_[0]; }
  [[nodiscard]] glm::vec3 lowest_at(glm::vec2 share) const { return both_at(share).min; }
  [[nodiscard]] glm::vec3 highest_at(glm::vec2 share) const { return both_at(share).max; }

 private:
  [[nodiscard]] std::ranges::minmax_result<glm::vec3> both_at(glm::vec2 share) const {
    const auto& [a, b, c, d] = corners_;
    const glm::vec3 on_plane = a + (b - a) * share.x + (c - a) * share.y;
    const glm::vec3 twist = a - b - c + d;
    return std::ranges::minmax({on_plane + twist * std::min(share.x, share.y),
                                on_plane + twist * std::max(share.x + share.y - 1, 0.0F)},
                               {}, [](glm::vec3 place) { return place.y; });
  }

  std::array<glm::vec3, 4> corners_{};
};

}  // namespace hairpin
