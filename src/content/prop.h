#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "content/silhouette.h"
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
    /// Of a billboard that is a ladder of level rungs, from the top down. It may be missing.
    std::shared_ptr<const Silhouette> silhouette;
    std::shared_ptr<const Silhouette> thick_silhouette;  ///< Of its thick texture, if it has one.
  };

  std::vector<Level> levels;  ///< The finest first.
  float height_m = 0;
  float radius_m = 0;
  /// Of a tree: its picture from above, laid level. With its billboard it casts a cheap shadow
  /// under a high sun.
  std::optional<Level> crown;

  /// Ground cover, which is drawn only near the camera.
  [[nodiscard]] bool is_tuft() const {
    constexpr float tallest_m = 1.4F;
    return height_m < tallest_m && levels.front().model.front().material.blend == Blend::cut_out;
  }

  /// The middle and radius of a sphere round one copy.
  [[nodiscard]] std::pair<glm::vec3, float> sphere_at(const Placement& placement) const {
    const float half_height_m = height_m * placement.scale.y / 2;
    return {placement.position + glm::vec3(0, half_height_m, 0),
            half_height_m + radius_m * std::abs(placement.scale.x)};
  }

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
