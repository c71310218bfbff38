#include "procgen/terrain/visuals/grid_simplifier.h"

#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <cstddef>

namespace hairpin::procgen {

std::vector<std::uint32_t> simplify_grid(const std::vector<gfx::Vertex>& vertices,
                                         std::uint32_t across,
                                         const std::function<float(std::size_t)>& tolerance_m) {
  const auto is_needed = [&](std::uint32_t one, std::uint32_t other) {
    const std::size_t between = (one + other) / 2;
    const float line_m = (vertices[one].position.y + vertices[other].position.y) / 2;
    return std::abs(vertices[between].position.y - line_m) > tolerance_m(between);
  };
  std::vector<std::uint32_t> indices;
  std::vector<std::uint32_t> rim;
  for (std::uint32_t row = 0; row + 2 * across < vertices.size(); row += 2 * across) {
    for (std::uint32_t first = row; first + 2 < row + across; first += 2) {
      const std::array corners{first, first + 2 * across, first + 2 * across + 2, first + 2};
      rim.clear();
      for (std::size_t side = 0; side < corners.size(); ++side) {
        const std::uint32_t from = corners[side], to = corners[(side + 1) % corners.size()];
        rim.push_back(from);
        if (is_needed(from, to)) rim.push_back((from + to) / 2);
      }
      if (rim.size() == corners.size() && !is_needed(rim[1], rim[3])) {
        indices.insert(indices.end(), {rim[0], rim[1], rim[3], rim[3], rim[1], rim[2]});
        continue;
      }
      for (std::size_t at = 0; at < rim.size(); ++at)
        indices.insert(indices.end(), {first + across + 1, rim[at], rim[(at + 1) % rim.size()]});
    }
  }
  return indices;
}

}  // namespace hairpin::procgen
