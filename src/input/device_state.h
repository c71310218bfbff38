#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/names.h"

namespace hairpin::input {

/// A scancode: the USB usage number of a key's physical position. Only the keys that the game reads
/// directly have names.
enum class Key : std::uint8_t {
  c = 6,
  i = 12,
  p = 19,
  enter = 40,
  escape,
  backspace,
  tab,
  space,
  f11 = 68,
  page_up = 75,
  del,
  page_down = 78,
  right,
  left,
  down,
  up,
  keypad_enter = 88
};
inline constexpr std::size_t key_count = 512;

// These give the order of a gamepad's buttons and axes.
enum class PadButton : std::uint8_t {
  a,
  b,
  x,
  y,
  back,
  guide,
  start,
  left_stick,
  right_stick,
  left_shoulder,
  right_shoulder,
  up,
  down,
  left,
  right
};
constexpr auto enum_names(PadButton /*tag*/) {
  return std::array{"a",
                    "b",
                    "x",
                    "y",
                    "back",
                    "guide",
                    "start",
                    "left-stick",
                    "right-stick",
                    "left-shoulder",
                    "right-shoulder",
                    "up",
                    "down",
                    "left",
                    "right"};
}
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// The state of a gamepad, a wheel, pedals or a shifter in one frame.
struct Controller {
  std::string id;  ///< It stays the same when devices are plugged in again, in any order.
  std::string name;
  bool is_pad = false;
  /// Each is from -1 to 1. It is empty until the device reports it, as a pedal may rest anywhere.
  std::vector<std::optional<float>> axes;
  std::vector<bool> held;
  /// Whether each went down since the last frame, even if released.
  std::vector<bool> pressed;
  /// Each hat switch adds four buttons: up, right, down, left.
  std::optional<std::size_t> first_hat;
  bool has_force = false;  ///< It is a wheel with force feedback.
};

struct Pointer {
  glm::vec2 place{};  ///< In pixels from the top left.
  bool moved = false, clicked = false, right_clicked = false;
  int scrolled = 0;   ///< The number of wheel notches scrolled downwards.
  float dragged = 0;  ///< The pixels that a finger has pulled a list upwards.
  bool held = false;  ///< The left button or a finger is down.
  /// Where it went down since the last frame, even if it has been released.
  std::optional<glm::vec2> pressed_at;
  float pinch = 1;  ///< The factor by which two fingers have spread since the last frame.
};

/// The buttons on a touch screen. Each is one `Action` of the first player, whatever is bound.
struct TouchControls {
  static constexpr std::size_t max_actions = 32;

  std::bitset<max_actions> held, pressed;
  float tilt = 0;        ///< It steers, from -1 for left to 1 for right.
  bool touched = false;  ///< A finger has touched the screen anywhere since the last frame.
};

/// The state of every input device in one frame.
struct DeviceState {
  std::bitset<key_count> keys_held;
  /// Whether each went down since the last frame, even if released.
  std::bitset<key_count> keys_pressed;
  std::string typed;  ///< The text typed in this frame, in UTF-8.
  /// The paths of the files and folders that were dropped on the window.
  std::vector<std::string> dropped;
  Pointer pointer;
  std::vector<Controller> controllers;
  bool focus_lost = false;
  TouchControls touch;
  /// The whole text of the system's own text field, if that has been edited in this frame.
  std::optional<std::string> edited_text;
  std::string pasted;  ///< Text that was pasted outside a text field, or dropped on the window.

  [[nodiscard]] bool pressed(Key key) const { return keys_pressed[index_of(key)]; }
  /// Returns null if no such controller is plugged in.
  [[nodiscard]] const Controller* find(const std::string& id) const {
    const auto found = std::ranges::find(controllers, id, &Controller::id);
    return found == controllers.end() ? nullptr : &*found;
  }
};

/// Returns a key's label in the user's keyboard layout, or an empty string if it is not known.
using KeyLabels = std::function<std::string(std::size_t key)>;

/// Force feedback and rumble for one controller. `force` is from -1 to 1, and the rest from 0 to 1.
struct Feedback {
  static constexpr std::size_t max_earlier_forces = 15;

  std::string device;
  float force = 0;  ///< A positive force turns a wheel to the right.
  float spring = 0, damper = 0;
  bool reversed = false;  ///< The forces are negated, for a wheel that turns the other way.
  float heavy_rumble = 0, light_rumble = 0;
  /// The soft lock's force, and how far it has replaced `force`.
  float lock_force = 0, lock_depth = 0;

  std::uint32_t step = 0;  ///< The count of the step that `force` is from.
  float step_s = 0;
  /// The forces of the steps before, oldest first, because a frame may run several steps.
  std::vector<float> earlier_forces;

  friend bool operator==(const Feedback&, const Feedback&) = default;
};

}  // namespace hairpin::input
