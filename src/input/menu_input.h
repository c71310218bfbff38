#pragma once

#include <chrono>

#include "input/menu_bindings.h"

namespace hairpin::input {

/// One frame's menu input, from any device.
struct MenuRequest {
  int down = 0, right = 0;  ///< Each is -1, 0 or 1.
  int pages = 0;            ///< The number of pages to move down.
  bool confirm = false, back = false;
  bool any = false;                           ///< Whether there was any input at all.
  std::bitset<count_of<MenuAction>> actions;  ///< Those whose key or button has just gone down.
  std::bitset<count_of<MenuAction>> held_actions;

  [[nodiscard]] bool pressed(MenuAction action) const { return actions[index_of(action)]; }
  /// A press that has already ended still counts for this frame.
  [[nodiscard]] bool holds(MenuAction action) const {
    return pressed(action) || held_actions[index_of(action)];
  }
};

/// Reads the bound keys and buttons, a gamepad's left stick and a wheel's hat switch. It ignores
/// the axes of wheels and pedals.
class MenuInput {
 public:
  /// Call this once per frame. A held direction auto-repeats. While the player `is_typing`, a key
  /// that writes text does nothing else.
  [[nodiscard]] MenuRequest read(const DeviceState& devices, std::chrono::nanoseconds elapsed,
                                 const MenuBindings& bindings = MenuBindings::defaults(),
                                 bool is_typing = false);
  /// Ignores the directions that are held now, until they are released.
  void ignore_held() { ignored_ = held_; }

 private:
  using Directions = std::bitset<4>;  ///< The order is up, right, down, left.
  Directions held_, ignored_;
  std::chrono::nanoseconds until_repeat_{};
};

}  // namespace hairpin::input
