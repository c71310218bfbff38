#pragma once

#include "content/event.h"
#include "core/devices.h"
#include "sim/state.h"

namespace hairpin {

/// What one car does to its driver's hands.
class RoadFeel {
 public:
  /// Call after each step, with its events. `index` is the car's.
  void follow(const CarState& car, int index, const Events& events);
  /// `force` and `rumble` are the player's settings, from 0 to 1. A negative force is reversed.
  [[nodiscard]] Feedback feedback(const std::string& device, float force, float rumble) const;

 private:
  Feedback now_;
  float jolt_ = 0;  ///< From hits, dying away. Its sign is the way that it turns the wheel.
};

}  // namespace hairpin
