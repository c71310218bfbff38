#pragma once

#include "input/device_state.h"

namespace hairpin::platform {

/// Reads the keyboard, the pointer and the gamepads of a gasm runner.
class RunnerDevices {
 public:
  /// Call this once per frame.
  [[nodiscard]] const input::DeviceState& poll();
  static void show_pointer(bool shown);

 private:
  void read_keys();
  void read_pointer();
  void read_gamepads();

  input::DeviceState state_;
};

}  // namespace hairpin::platform
