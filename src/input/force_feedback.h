#pragma once

#include "content/event.h"
#include "input/device_state.h"
#include "sim/state.h"

namespace hairpin::input {

/// Computes the force feedback and rumble for one car.
class ForceFeedback {
 public:
  /// Call this after each step, with the step's events. `index` is the car's index in the race.
  void follow(const sim::CarState& car, int index, const content::Events& events);
  /// `force` and `rumble` are the player's settings, from 0 to 1. A negative force is reversed.
  [[nodiscard]] Feedback feedback(const std::string& device, float force, float rumble) const;

 private:
  Feedback now_;
  /// A decaying kick from impacts. Its sign is the direction in which it turns the wheel.
  float jolt_ = 0;
};

}  // namespace hairpin::input
