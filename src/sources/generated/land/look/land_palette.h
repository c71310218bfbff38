#pragma once

#include <glm/glm.hpp>

#include "core/model.h"
#include "sources/generated/land/land_mesh.h"

namespace hairpin {

/// The colour of the land at any point.
class LandPalette {
 public:
  /// Borrows the land.
  explicit LandPalette(const Land& land);

  /// A vertex at the world's `node`, measured from `origin`, whose neighbours are `spacing_m` away.
  [[nodiscard]] Vertex vertex(const LandNode& node, glm::vec3 origin, int spacing_m) const;

  /// Where no tree is drawn, the land takes the colour of their crowns.
  [[nodiscard]] glm::vec3 canopy() const { return canopy_; }

 private:
  const Land& land_;
  glm::vec3 grass_, dry_, floor_, rock_, earth_, canopy_;
};

}  // namespace hairpin
