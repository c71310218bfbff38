#pragma once

#include <glm/gtc/quaternion.hpp>
#include <span>
#include <vector>

#include "gfx/model.h"

namespace hairpin::content {

/// The time from one key or frame of an animation to the next.
inline constexpr double key_interval_s = 0.1;

/// A hand-modelled piece of scenery, which is drawn or culled as a whole.
struct SetPiece {
  struct Level {
    std::vector<gfx::Model> frames;  ///< They play in a loop. Most levels have only one frame.
    /// Beyond this the next level is drawn, or nothing if this is the last.
    float range_m = 0;
  };
  struct Key {
    glm::quat turn{1, 0, 0, 0};
    glm::vec3 position{}, scale{1};
  };

  /// Returns the transform from model space to world space.
  [[nodiscard]] glm::mat4 pose_at(double time_s) const;
  /// Returns null if the piece is out of range.
  [[nodiscard]] const gfx::Model* model_at(float distance_m, double time_s) const;
  /// Computes the bounding sphere of every level, frame and pose.
  void measure();

  std::string name;
  std::vector<Level> levels;  ///< The finest level comes first.
  glm::mat4 base{1};
  std::vector<Key> keys;  ///< A looping animation, relative to `base`.
  bool distant = false;   ///< It is so far away that only a tall occluder hides it.
  glm::vec3 middle{};
  float radius_m = 0;
};

/// A line segment on the map that blocks the view, for occlusion culling. Cars pass through it.
struct Occluder {
  glm::vec2 a{}, b{};
  bool tall = false;
};

/// Returns whether the line between two points on the map crosses an occluder. With `only_tall`,
/// only tall occluders count.
[[nodiscard]] bool is_occluded(std::span<const Occluder> walls, glm::vec2 from, glm::vec2 to,
                               bool only_tall);

}  // namespace hairpin::content
