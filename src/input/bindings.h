#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/toml_transfer.h"
#include "core/names.h"
#include "input/device_state.h"

namespace hairpin::input {

enum class Action : std::uint8_t {
  left,
  right,
  throttle,
  brake,
  handbrake,
  shift_up,
  shift_down,
  camera,
  look_back,
  recover,
  restart,
  pause,
  // These are the positions of an H-pattern shifter.
  reverse,
  gear_1,
  gear_2,
  gear_3,
  gear_4,
  gear_5,
  gear_6,
};
constexpr auto enum_names(Action /*tag*/) {
  return std::array{"left",     "right",      "throttle", "brake",     "handbrake",
                    "shift_up", "shift_down", "camera",   "look_back", "recover",
                    "restart",  "pause",      "reverse",  "gear_1",    "gear_2",
                    "gear_3",   "gear_4",     "gear_5",   "gear_6"};
}

/// An input that can be bound to an action: a key, a button, or one direction of an axis.
struct InputSource {
  enum class Kind : std::uint8_t { key, button, axis };
  /// This value of `device` means whichever gamepad is assigned to the player.
  static constexpr std::string_view player_pad = "pad";
  static constexpr int max_dead_zone_percent = 50;
  static constexpr int min_curve_percent = 50, linear_curve_percent = 100, max_curve_percent = 300;
  static constexpr int stick_dead_zone_percent = 12, pedal_dead_zone_percent = 5;
  /// A squared response allows fine steering near the stick's centre.
  static constexpr int stick_curve_percent = 200;

  Kind kind = Kind::key;
  std::string device;  ///< The controller's id. It is empty for a key.
  std::size_t index = 0;

  // These are an axis's calibration and response curve.
  float rest = 0, full = 1;
  int dead_zone_percent = 0;
  int curve_percent = linear_curve_percent;  ///< The exponent that is applied to the travel.

  /// Returns the input's value, from 0 to 1, when its axis is at `position`.
  [[nodiscard]] float level_at(float position) const;
  /// Returns whether the same movement would trigger both.
  [[nodiscard]] bool clashes_with(const InputSource& other) const;

  friend bool operator==(const InputSource&, const InputSource&) = default;
};

/// One player's controls.
struct Bindings {
  static constexpr std::size_t max_sources = 8;  ///< The limit is for each action.

  std::array<std::vector<InputSource>, count_of<Action>> sources;

  [[nodiscard]] const std::vector<InputSource>& of(Action action) const {
    return sources[index_of(action)];
  }
  [[nodiscard]] static Bindings defaults(std::size_t player);

  /// Reads or writes one action's list in the settings file.
  void transfer(const TomlTransfer& io, Action action);

  friend bool operator==(const Bindings&, const Bindings&) = default;
};
using PlayerBindings = std::array<Bindings, 2>;

/// Binds `source` to one action, in place of that action's bindings on the same device. It also
/// unbinds `source` from every other action.
void rebind(PlayerBindings& players, std::size_t player, Action action, const InputSource& source);

/// Returns the name to display for a source.
[[nodiscard]] std::string label_of(const InputSource& source, const KeyLabels& key_labels);

}  // namespace hairpin::input
