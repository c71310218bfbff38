#pragma once

#include <glm/glm.hpp>

#include <chrono>
#include <optional>

#include "input/menu_input.h"
#include "input/player_input.h"
#include "ui/hud/control_hints.h"

namespace hairpin::app {

/// What the keys and the gamepads ask of the photo mode in one frame.
struct PhotoCommands {
  input::MenuRequest menu;  ///< The left stick has no part in it, because that moves the camera.
  // Each axis of these three is from -1 to 1.
  glm::vec3 move{};  ///< Right, up and forward.
  glm::vec2 turn{};  ///< Right and up.
  float roll = 0;
  bool takes_picture = false, toggles_interface = false;
};

/// Reads the photo mode's bound keys and buttons, and the gamepads' sticks and triggers.
class PhotoInput {
 public:
  /// Call it once a frame.
  [[nodiscard]] PhotoCommands read(const input::DeviceState& devices,
                                   std::chrono::nanoseconds elapsed,
                                   const input::MenuBindings& bindings);
  [[nodiscard]] static ui::KeyHints hints(input::DeviceKind device, const ui::ControlNames& names,
                                          const input::MenuBindings& bindings);

 private:
  input::MenuInput menu_input_;
};

}  // namespace hairpin::app
