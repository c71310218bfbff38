#pragma once

#include <SDL.h>

#include <array>
#include <memory>
#include <optional>

#include "input/condition_emulator.h"
#include "input/device_state.h"
#include "platform/native/force_thread.h"
#include "platform/sdl/haptic_wheel.h"

namespace hairpin::platform {

/// One open controller, with its force feedback and rumble. These stop when it is closed.
class Joystick {
 public:
  /// Returns null if the device cannot be opened. `is_wheel` overrides a gamepad mapping.
  [[nodiscard]] static std::unique_ptr<Joystick> open(int device_index, const std::string& id,
                                                      bool is_wheel);
  Joystick(const Joystick&) = delete;
  ~Joystick();

  [[nodiscard]] SDL_JoystickID instance() const { return SDL_JoystickInstanceID(joystick_); }
  void begin_frame();
  /// Takes any event, and ignores those of other devices.
  void take(const SDL_Event& event);
  void apply_feedback(const input::Feedback& feedback);

  input::Controller state;

 private:
  Joystick(SDL_Joystick* joystick, SDL_GameController* pad, std::unique_ptr<HapticWheel> wheel,
           const std::string& id);
  void set_button(std::size_t button, bool down);
  void set_axis(std::size_t axis, int position);

  SDL_Joystick* joystick_;
  SDL_GameController* pad_;             ///< It is null unless the device is a gamepad.
  std::unique_ptr<HapticWheel> wheel_;  ///< While the force thread runs, only it uses this.
  std::optional<ForceThread> force_thread_;
  std::optional<input::ConditionEmulator> emulator_;
  std::array<Uint16, 2> rumble_{};  ///< The heavy motor's level, and the light one's.
  std::uint32_t rumbled_at_ms_ = 0;
};

}  // namespace hairpin::platform
