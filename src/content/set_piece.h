#pragma once

#include <glm/gtc/quaternion.hpp>
#include <span>
#include <vector>

#include "core/model.h"

namespace hairpin {

/// The time from one key or frame of an animation to the next.
inline constexpr double key_interval_s = 0.1;

/// Scenery that is modelled by hand, and is drawn or left out as one.
struct SetPiece {
  struct Level {
    std::vector<Model> frames;  ///< Shown in turn, for ever. Most have one.
    float reach_m = 0;  ///< From further away the next level is drawn; after the last, none.
  };
  struct Key {
    glm::quat turn{1, 0, 0, 0};
    glm::vec3 position{}, scale{1};
  };

  /// From the space of its models to the world's.
  [[nodiscard]] glm::mat4 pose_at(double time_s) const;
  /// None if it is out of reach.
  [[nodiscard]] const Model* model_at(float distance_m, double time_s) const;
  /// Sets the sphere round all that it ever shows.
  void measure();

  std::string name;
  std::vector<Level> levels;  ///< The finest first.
  glm::mat4 base{1};
  std::vector<Key> keys;  ///< A loop, within `base`.
  bool distant = false;   ///< It stands so far off that only a tall wall hides it.
  glm::vec3 middle{};
  float radius_m = 0;
};

/// A line on the map that nothing is seen across. It stops no car.
struct Occluder {
  glm::vec2 a{}, b{};
  bool tall = false;
};

/// Whether the line between two points on the map crosses any wall, or any that is tall.
[[nodiscard]] bool is_occluded(std::span<const Occluder> walls, glm::vec2 from, glm::vec2 to,
                               bool only_tall);

}  // namespace hairpin
