#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <vector>

#include "gfx/model.h"

namespace hairpin::procgen {

/// A voxel grid of surfaces, through which short rays are marched to find crevices.
class OcclusionGrid {
 public:
  /// Whatever lies outside the box from `low` to `high` hides nothing.
  OcclusionGrid(glm::vec3 low, glm::vec3 high, float cell_m);

  void add(const gfx::Model& model);
  /// Returns the fraction of a surface's hemisphere that is open, within 16 cells.
  [[nodiscard]] float openness(glm::vec3 place, glm::vec3 normal) const;

 private:
  /// Returns the index of the cell at a place that is measured in cells, or -1 outside the grid.
  [[nodiscard]] int index_at(glm::vec3 place) const;
  void add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c);

  glm::vec3 low_;
  float cell_m_;
  glm::ivec3 size_;
  std::vector<std::uint8_t> is_filled_;
};

/// Darkens the crevices of a model that can be seen from `eye`, which looks along -z. Long edges
/// are split where the occlusion changes along them.
void bake_occlusion(gfx::Model& model, const OcclusionGrid& grid, glm::vec3 eye);

}  // namespace hairpin::procgen
