#pragma once

#include <glm/vec3.hpp>
#include <optional>

namespace hairpin::scene {

/// How a player wants the view from the driver's seat.
struct CockpitOptions {
  float vertical_fov_deg = 54;
  glm::vec3 seat_offset_m{};  ///< It moves the driver's eye, in the car's space.
  bool shows_wheel = true;
  /// How far the steering wheel turns from lock to lock. Without it, the steering wheel turns a few
  /// times as far as the front wheels, which looks calmer with keys.
  std::optional<float> lock_to_lock_deg;
};

}  // namespace hairpin::scene
