#pragma once

#include <string>

#include "input/device_state.h"

namespace hairpin::editor {

/// Returns the name of a key that has just been pressed, as in `Button::key`, or an empty string.
/// Letters follow the keyboard's layout, and may be pressed with Ctrl or without.
[[nodiscard]] std::string pressed_shortcut(const input::DeviceState& devices,
                                           const input::KeyLabels& labels);
[[nodiscard]] bool is_shift_held(const input::DeviceState& devices);

// These read all gamepads at once.
[[nodiscard]] bool is_pad_pressed(const input::DeviceState& devices, input::PadButton button);
/// The result is 0 within the dead zone. A trigger is from 0 to 1.
[[nodiscard]] float pad_axis(const input::DeviceState& devices, input::PadAxis axis);

}  // namespace hairpin::editor
