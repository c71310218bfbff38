#pragma once

#include <cstddef>
#include <vector>

#include "core/model.h"
#include "sources/generated/land/land.h"

namespace hairpin {

/// A picture of a row of trees, which stands for a wood that is too far off for its own.
struct TreeRow {
  Material material;
  glm::vec2 size_m;
};

/// The land out to the horizon, as a coarse grid. Within `cells_reach_m` of the road it lies below
/// the cells, and rises where they are out of the camera's reach.
class FarLand {
 public:
  FarLand(const Land& land, Fixed cells_reach_m);

  /// In pieces, so that most can be left out of a view.
  [[nodiscard]] Model ground() const;
  /// Rows of trees that cross the wooded squares, in pieces too.
  [[nodiscard]] Model woods(const TreeRow& row) const;

 private:
  struct Node {
    Vertex vertex;
    float from_road_m = 0;
    bool wooded = false;
  };
  /// Some rows of the grid, one after another.
  struct Piece {
    std::vector<Node> nodes;
    std::size_t across = 0;
  };

  [[nodiscard]] static std::vector<Node> survey(const Land& land, const std::vector<Fixed>& xs,
                                                const std::vector<Fixed>& zs, Fixed cells_reach_m);

  std::vector<Piece> pieces_;
};

}  // namespace hairpin
