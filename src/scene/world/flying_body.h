#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cstdint>

#include "content/ground.h"

namespace hairpin {

/// Something knocked loose, which flies, bounces and lies still. It is only decoration.
class FlyingBody {
 public:
  /// `middle` is the point of its own space that it turns about, and `radius_m` its size.
  FlyingBody(const glm::mat4& pose, glm::vec3 middle, float radius_m, glm::vec3 velocity,
             std::uint64_t seed);

  void advance(const Ground& ground);
  /// `share` of the way through the last step.
  [[nodiscard]] glm::mat4 pose(float share) const;

 private:
  glm::vec3 middle_;
  float radius_m_;
  glm::vec3 position_, last_position_, velocity_, spin_;
  glm::quat turn_, last_turn_;
  int steps_ = 0;
};

}  // namespace hairpin
