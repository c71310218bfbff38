#pragma once

#include <glm/vec3.hpp>

#include <cstdint>

namespace hairpin::view {

/// What a car should be doing at a place, if it gets there at its present speed.
enum class PedalAdvice : std::uint8_t { accelerate, lift, brake };

/// One mark of the braking line.
struct BrakingMark {
  glm::vec3 position{};  ///< It is on the ground.
  glm::vec3 to_next{};   ///< The chord to the next mark.
  PedalAdvice advice = PedalAdvice::accelerate;
  float opacity = 1;
};

}  // namespace hairpin::view
