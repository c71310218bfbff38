#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/devices.h"
#include "core/names.h"

namespace hairpin {

class TomlTransfer;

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
  // The gates of a shifter.
  reverse,
  gear_1,
  gear_2,
  gear_3,
  gear_4,
  gear_5,
  gear_6,
};
template <>
inline constexpr auto names_of<Action> =
    std::array{"left",   "right",     "throttle", "brake",   "handbrake", "shift_up", "shift_down",
               "camera", "look_back", "recover",  "restart", "pause",     "reverse",  "gear_1",
               "gear_2", "gear_3",    "gear_4",   "gear_5",  "gear_6"};

/// A key, a button, or one way along an axis.
struct Source {
  enum class Kind : std::uint8_t { key, button, axis };
  /// As a `device`: whichever gamepad is the player's.
  static constexpr std::string_view own_pad = "pad";
  static constexpr int most_dead_zone_percent = 50;
  static constexpr int least_curve_percent = 50, straight_curve_percent = 100,
                       most_curve_percent = 300;
  static constexpr int stick_dead_zone_percent = 12, pedal_dead_zone_percent = 5;
  /// Squaring the stick leaves room for fine steering near its middle.
  static constexpr int stick_curve_percent = 200;

  Kind kind = Kind::key;
  std::string device;  ///< A controller's id; empty for a key.
  std::size_t index = 0;

  // An axis's calibration, and its response.
  float rest = 0, full = 1;
  int dead_zone_percent = 0;
  int curve_percent = straight_curve_percent;  ///< The power that its travel is raised to.

  /// From 0 to 1, with its axis at `position`.
  [[nodiscard]] float level_at(float position) const;
  /// Whether one movement would work both.
  [[nodiscard]] bool clashes_with(const Source& other) const;

  friend bool operator==(const Source&, const Source&) = default;
};

/// One player's controls.
struct Bindings {
  static constexpr std::size_t most_sources = 8;  ///< Of one action.

  std::array<std::vector<Source>, count_of<Action>> sources;

  [[nodiscard]] const std::vector<Source>& of(Action action) const {
    return sources[index_of(action)];
  }
  [[nodiscard]] static Bindings defaults(std::size_t player);

  /// Reads or writes one action's list in the settings file.
  void transfer(const TomlTransfer& io, Action action);

  friend bool operator==(const Bindings&, const Bindings&) = default;
};
using PlayerBindings = std::array<Bindings, 2>;

/// Gives `source` to one action, in place of what it had on that device, and takes it from any
/// other.
void rebind(PlayerBindings& players, std::size_t player, Action action, const Source& source);

/// For a person to read.
[[nodiscard]] std::string label_of(const Source& source, const KeyLabels& key_labels);

}  // namespace hairpin
