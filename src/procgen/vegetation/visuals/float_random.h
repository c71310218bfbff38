#pragma once

#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>

#include "core/math/random.h"

namespace hairpin::procgen::plants {

inline constexpr float turn_rad = 2 * std::numbers::pi_v<float>;
/// Successive shoots this far apart never line up.
inline constexpr float golden_angle_rad = 2.39996F;
inline constexpr glm::vec3 up{0, 1, 0};

[[nodiscard]] inline glm::vec3 level_direction(float angle_rad) {
  return {std::cos(angle_rad), 0, std::sin(angle_rad)};
}

/// A seeded generator of random floats.
struct FloatRandom {
  Random generator;

  float fraction() { return static_cast<float>(generator.next() >> 40) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * fraction(); }
  float within(float bound) { return between(-bound, bound); }
  float angle_rad() { return fraction() * turn_rad; }
  bool chance(float probability) { return fraction() < probability; }
  glm::vec3 in_cube() { return {within(1), within(1), within(1)}; }
  glm::vec2 in_disc() {
    for (;;) {
      const glm::vec2 point{within(1), within(1)};
      if (point.x * point.x + point.y * point.y <= 1) return point;
    }
  }
};

}  // namespace hairpin::procgen::plants
