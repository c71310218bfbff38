#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/names.h"

namespace hairpin {

/// A key by its place on the keyboard: its USB usage number. Those that the game itself reads have
/// names.
enum class Key : std::uint8_t {
  c = 6,
  i = 12,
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

// The order of a gamepad's buttons and axes.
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
template <>
inline constexpr auto names_of<PadButton> = std::array{"a",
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
enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// A gamepad, a wheel, pedals or a shifter, in one frame.
struct Controller {
  std::string id;  ///< The same when it is plugged in again, and in any order.
  std::string name;
  bool is_pad = false;
  /// From -1 to 1. None until the device has said where one is: a pedal may rest anywhere.
  std::vector<std::optional<float>> axes;
  std::vector<bool> held;
  std::vector<bool> pressed;             ///< Since the last frame, even if let go again.
  std::optional<std::size_t> first_hat;  ///< Each hat is four more buttons: up, right, down, left.
};

struct Pointer {
  glm::vec2 place{};  ///< In pixels from the top left.
  bool moved = false, clicked = false, right_clicked = false;
  int scrolled = 0;  ///< Notches downwards.
};

/// Every device in one frame.
struct DeviceState {
  std::bitset<key_count> keys_held;
  std::bitset<key_count> keys_pressed;  ///< Since the last frame, even if let go again.
  std::string typed;                    ///< UTF-8.
  std::string dropped;  ///< The path of a file or folder that was dropped on the window.
  Pointer pointer;
  std::vector<Controller> controllers;
  bool focus_lost = false;

  [[nodiscard]] bool pressed(Key key) const { return keys_pressed[index_of(key)]; }
};

/// What is printed on a key in the user's layout; empty if that is not known.
using KeyLabels = std::function<std::string(std::size_t key)>;

/// What one controller is to do to the hands. All is from 0 to 1, and `force` from -1.
struct Feedback {
  std::string device;
  float force = 0;  ///< Turns a wheel to the right.
  float spring = 0, damper = 0;
  float heavy_rumble = 0, light_rumble = 0;

  friend bool operator==(const Feedback&, const Feedback&) = default;
};

}  // namespace hairpin
