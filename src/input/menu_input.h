#pragma once

#include <chrono>

#include "core/devices.h"

namespace hairpin {

/// What a person asks of a menu in one frame, with any device.
struct MenuRequest {
  int down = 0, right = 0;  ///< -1, 0 or 1.
  int pages = 0;            ///< Downwards.
  bool confirm = false, back = false;
  bool any = false;  ///< Anything at all was touched.
};

/// Reads the arrow keys, gamepads and a wheel's hat. The axes of wheels and pedals move no menu.
class MenuInput {
 public:
  /// Call once a frame. A direction that is held repeats.
  [[nodiscard]] MenuRequest read(const DeviceState& devices, std::chrono::nanoseconds elapsed);
  /// A direction that is held now does nothing more until it has been let go.
  void ignore_held() { ignored_ = held_; }

 private:
  using Ways = std::bitset<4>;  ///< Up, right, down, left.
  Ways held_, ignored_;
  std::chrono::nanoseconds until_repeat_{};
};

}  // namespace hairpin
