#pragma once

#include <SDL.h>

#include <array>
#include <memory>

#include "input/device_state.h"

namespace hairpin::platform {

/// One open controller, with its force feedback and rumble. These stop when it is closed.
class Joystick {
 public:
  /// Returns null if the device cannot be opened.
  [[nodiscard]] static std::unique_ptr<Joystick> open(int device_index, const std::string& id);
  Joystick(const Joystick&) = delete;
  ~Joystick();

  [[nodiscard]] SDL_JoystickID instance() const { return SDL_JoystickInstanceID(joystick_); }
  void begin_frame();
  /// Takes any event, and ignores those of other devices.
  void take(const SDL_Event& event);
  void apply_feedback(const input::Feedback& feedback);

  input::Controller state;

 private:
  Joystick(SDL_Joystick* joystick, SDL_GameController* pad, const std::string& id);
  void set_button(std::size_t button, bool down);
  void set_axis(std::size_t axis, int position);

  SDL_Joystick* joystick_;
  SDL_GameController* pad_;  ///< It is null unless the device is a gamepad.
  SDL_Haptic* haptic_ = nullptr;
  std::array<int, 3> effects_{-1, -1, -1};  ///< The force, the spring and the damper.
  input::Feedback applied_;
  std::uint32_t applied_at_ms_ = 0;
};

}  // namespace hairpin::platform
