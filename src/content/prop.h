#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "core/model.h"

namespace hairpin {

/// A piece of scenery that is drawn many times. It stands on its origin and faces -z.
struct Prop {
  struct Level {
    Model model;
    /// Drawn out to this distance at medium quality and a scale of 1; then the next level is.
    float reach_m = 0;
    /// Turned about y so that its +z side faces the camera, whatever its heading.
    bool billboard = false;
  };

  std::vector<Level> levels;  ///< The finest first.
  float height_m = 0;
  float radius_m = 0;
  /// Grows its height and radius to hold `mesh`.
  void enclose(const Mesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) {
      height_m = std::max(height_m, vertex.position.y);
      radius_m = std::max(radius_m, std::hypot(vertex.position.x, vertex.position.z));
    }
  }
};

/// The copies of one prop in one cell.
struct PropGroup {
  std::shared_ptr<const Prop> prop;
  std::vector<Placement> placements;
};

}  // namespace hairpin
