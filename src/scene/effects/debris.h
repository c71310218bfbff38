#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cstdint>

#include "content/stage/ground.h"

namespace hairpin::scene {

/// A loose object that flies, bounces and comes to rest. It does not affect the simulation.
class Debris {
 public:
  /// `middle` is the centre of rotation in the object's space. `radius_m` is its collision radius.
  Debris(const glm::mat4& pose, glm::vec3 middle, float radius_m, glm::vec3 velocity,
         std::uint64_t seed);

  bool lies_flat = false;  ///< It comes to rest with its y axis upright, as a panel does.

  void advance(const content::Ground& ground);
  /// Returns the transform, interpolated by `fraction` through the last tick.
  [[nodiscard]] glm::mat4 pose(float fraction) const;

 private:
  glm::vec3 middle_;
  float radius_m_;
  glm::vec3 position_, last_position_, velocity_, spin_;
  glm::quat turn_, last_turn_;
  int ticks_ = 0;
};

}  // namespace hairpin::scene
