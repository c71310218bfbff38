#pragma once

#include <string>

#include "input/player_input.h"
#include "ui/hud/hud.h"

namespace hairpin::ui {

/// Names a player's controls on the device that they are using.
class ControlNames {
 public:
  /// Borrows the bindings and the labels.
  ControlNames(input::DeviceKind device, const input::Bindings& bindings,
               const input::KeyLabels& key_labels)
      : device_(device), bindings_(bindings), key_labels_(key_labels) {}

  [[nodiscard]] input::DeviceKind device() const { return device_; }
  [[nodiscard]] std::string of(input::Action action) const;
  /// Names whichever of the sources is on that device.
  [[nodiscard]] std::string name_among(const std::vector<input::InputSource>& sources) const;

  struct Race {
    bool has_gears = false, can_restart = false, can_pause = false, can_rewind = false;
    int recovery_cost_s = 0;
  };
  // These are empty on a touch screen, whose buttons have their own labels.
  [[nodiscard]] KeyHints for_driving(const Race& race) const;
  [[nodiscard]] KeyHints for_replay(const input::MenuBindings& menus, bool has_other_cars) const;

  /// Returns a text such as "Press any key".
  [[nodiscard]] std::string press_anything() const;

 private:
  input::DeviceKind device_;
  const input::Bindings& bindings_;
  const input::KeyLabels& key_labels_;
};

}  // namespace hairpin::ui
