#pragma once

#include "core/devices.h"
#include "sim/controls.h"

namespace hairpin {

/// What a player can ask for, besides driving.
struct Requests {
  bool next_camera = false;
  bool look_back = false;  ///< For as long as it is held.
  bool pause = false;
  bool confirm = false;
  bool restart = false;
  bool quit = false;
};

/// Turns the keyboard and a gamepad into one car's controls. Whichever is being used counts.
class PlayerInput {
 public:
  /// Call once a frame.
  Requests read(const DeviceState& devices);

  /// Call once a step. A press that came and went between two steps still counts for one.
  [[nodiscard]] Controls take_controls();

 private:
  DeviceState now_;
  DeviceState::Buttons unseen_;  ///< Pressed since the last step.
  bool stick_steers_ = false;
};

}  // namespace hairpin
