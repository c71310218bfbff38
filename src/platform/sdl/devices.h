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

  /// Call this once per frame. `pixels_per_point` scales the pointer's coordinates to pixels.
  [[nodiscard]] const input::DeviceState& poll(float pixels_per_point = 1);
  /// Returns whether the user has asked to quit.
  [[nodiscard]] bool closed() const { return closed_; }
  /// Controllers that are not in `feedback` get no force or rumble.
  void apply_feedback(std::span<const input::Feedback> feedback);

  [[nodiscard]] static std::string key_label(std::size_t key);

 private:
  void take(const SDL_Event& event, float pixels_per_point);
  void plug_in(int device_index);

  input::DeviceState state_;
  std::vector<std::unique_ptr<Joystick>> joysticks_;
  bool closed_ = false;
};

}  // namespace hairpin::platform
