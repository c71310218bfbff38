#pragma once

#include <memory>
#include <span>

#include "core/devices.h"

union SDL_Event;

namespace hairpin {

class Joystick;

/// The keyboard, the mouse and every controller, as they come and go.
class Devices {
 public:
  Devices();
  Devices(const Devices&) = delete;
  ~Devices();

  /// Call once a frame. `pixels_per_point` is how much finer the picture is than the pointer.
  [[nodiscard]] const DeviceState& poll(float pixels_per_point = 1);
  /// The user has asked for the program to end.
  [[nodiscard]] bool closed() const { return closed_; }
  /// Controllers that are not named go slack.
  void feed_back(std::span<const Feedback> feedback);

  [[nodiscard]] static std::string key_label(std::size_t key);

 private:
  void take(const SDL_Event& event, float pixels_per_point);
  void plug_in(int device_index);

  DeviceState state_;
  std::vector<std::unique_ptr<Joystick>> joysticks_;
  bool closed_ = false;
};

}  // namespace hairpin
