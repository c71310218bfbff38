#pragma once

#include <chrono>

#include "input/device_state.h"

namespace hairpin::input {

/// One frame's menu input, from any device.
struct MenuRequest {
  int down = 0, right = 0;  ///< Each is -1, 0 or 1.
  int pages = 0;            ///< The number of pages to move down.
  bool confirm = false, back = false;
  bool any = false;  ///< Whether there was any input at all.
};

/// Reads the arrow keys, gamepads and a wheel's hat switch. It ignores the axes of wheels and
/// pedals.
class MenuInput {
 public:
  /// Call this once per frame. A held direction auto-repeats.
  [[nodiscard]] MenuRequest read(const DeviceState& devices, std::chrono::nanoseconds elapsed);
  /// Ignores the directions that are held now, until they are released.
  void ignore_held() { ignored_ = held_; }

 private:
  using Directions = std::bitset<4>;  ///< The order is up, right, down, left.
  Directions held_, ignored_;
  std::chrono::nanoseconds until_repeat_{};
};

}  // namespace hairpin::input
