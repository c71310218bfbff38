#pragma once

#include "formats/cmr2/model_file.h"

namespace hairpin::cmr2 {

/// One triangle of a .tre member: a piece of a tree's shadow on the ground. A corner's `light` is
/// the shadow's strength.
struct TreeShadow {
  glm::vec2 tree;  ///< The tree's x and z.
  std::array<ModelFile::Corner, 3> corners;
};
[[nodiscard]] std::vector<TreeShadow> read_tree_shadows(const ByteReader& file);

}  // namespace hairpin::cmr2
