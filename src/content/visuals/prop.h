#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "content/visuals/occluder_mask.h"
#include "gfx/model.h"

namespace hairpin::content {

/// An instanced piece of scenery with levels of detail. It stands on its origin and faces -z.
struct Prop {
  struct Level {
    gfx::Model model;
    /// The next level takes over at this distance, times `SceneSettings::prop_lod_scale`.
    float range_m = 0;
    /// The model turns about y so that its +z side faces the camera, whatever its heading.
    bool billboard = false;
    /// An optional occluder for a billboard. The billboard's vertices must then be pairs in
    /// horizontal rows, from the top down.
    std::shared_ptr<const OccluderMask> mask;
  };

  std::vector<Level> levels;  ///< The finest level comes first.
  float height_m = 0;
  float radius_m = 0;
  /// A tree's horizontal impostor, seen from above. Together with the billboard it casts a cheap
  /// shadow under a high sun.
  std::optional<Level> crown;
  /// The billboard with the gaps in its foliage filled in, which makes it a better occluder.
  std::optional<Level> dense_impostor;
  /// Lit windows, which are drawn over every level after dark.
  std::optional<Level> night_lights;

  /// Ground cover, such as grass, is drawn only near the camera.
  [[nodiscard]] bool is_ground_cover() const {
    constexpr float tallest_m = 1.4F;
    return height_m < tallest_m &&
           levels.front().model.front().material.blend == gfx::Blend::cut_out;
  }

  /// Returns the centre and radius of a sphere that encloses one instance.
  [[nodiscard]] std::pair<glm::vec3, float> bounding_sphere(const gfx::Instance& instance) const {
    const float half_height_m = height_m * instance.scale.y / 2;
    return {instance.position + glm::vec3(0, half_height_m, 0),
            half_height_m + radius_m * std::abs(instance.scale.x)};
  }

  /// Enlarges the prop's height and radius to enclose `mesh`.
  void enclose(const gfx::Mesh& mesh) {
    for (const gfx::Vertex& vertex : mesh.vertices) {
      height_m = std::max(height_m, vertex.position.y);
      radius_m = std::max(radius_m, std::hypot(vertex.position.x, vertex.position.z));
    }
  }
};

/// The instances of one prop in one cell.
struct PropGroup {
  std::shared_ptr<const Prop> prop;
  std::vector<gfx::Instance> instances;
};

}  // namespace hairpin::content
