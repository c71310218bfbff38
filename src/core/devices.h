#pragma once

#include <bitset>
#include <cstdint>

#include "core/names.h"

namespace hairpin {

/// Keys by their place on the keyboard, and the buttons of a gamepad.
enum class Button : std::uint8_t {
  left,
  right,
  up,
  down,
  space,
  right_bracket,
  left_bracket,
  b,
  c,
  r,
  q,
  escape,
  enter,
  backspace,
  pad_left,
  pad_right,
  pad_down,
  pad_a,
  pad_b,
  pad_x,
  pad_y,
  pad_right_shoulder,
  pad_left_shoulder,
  pad_start,
  pad_back,
};

/// The keyboard and the gamepad in one frame.
struct DeviceState {
  using Buttons = std::bitset<index_of(Button::pad_back) + 1>;

  Buttons held;
  Buttons pressed;  ///< Since the last frame, even if let go again.
  float stick = 0;  ///< From -1, left, to 1.
  float right_trigger = 0, left_trigger = 0;
};

}  // namespace hairpin
