#pragma once

#include <memory>
#include <span>

#include "input/device_state.h"

union SDL_Event;

namespace hairpin::platform {

class Joystick;

/// Polls the keyboard, the mouse and every controller, with hot-plugging.
class Devices {
 public:
  Devices();
  Devices(const Devices&) = delete;
  ~Devices();

  /// Collects the system's events. Call it on the main thread. On Windows it does not return while
  /// the window is being dragged.
  static void pump_events();
  /// Takes the collected events. `pixels_per_point` scales the pointer's coordinates to pixels.
  [[nodiscard]] const input::DeviceState& poll(float pixels_per_point = 1);
  /// Reads only the controllers' axes and buttons, and keeps the keys as they were. Another thread
  /// may call this while the main one is in `pump_events`.
  [[nodiscard]] const input::DeviceState& poll_controllers();
  /// Text is read only while it is wanted, because an input method takes the letter keys away.
  static void accept_text(bool is_wanted);
  static void copy_text(const std::string& text);
  [[nodiscard]] static std::string clipboard_text();
  /// Opens the controllers that have these ids as wheels, even if they claim to be gamepads.
  void treat_as_wheels(const std::vector<std::string>& ids);
  /// Returns whether the user has asked to quit.
  [[nodiscard]] bool closed() const { return closed_; }
  /// Controllers that are not in `feedback` get no force or rumble.
  void apply_feedback(std::span<const input::Feedback> feedback);

  [[nodiscard]] static std::string key_label(std::size_t key);

 private:
  void take(const SDL_Event& event, float pixels_per_point);
  void plug_in(int device_index);
  void plug_in_all();
  void begin_frame();
  void take_events(std::uint32_t first_type, std::uint32_t last_type, float pixels_per_point);
  const input::DeviceState& end_frame();

  input::DeviceState state_;
  std::vector<std::unique_ptr<Joystick>> joysticks_;
  std::vector<std::string> wheel_ids_;
  bool closed_ = false;
};

}  // namespace hairpin::platform
