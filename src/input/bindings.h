#pragma once

#include <array>
#include <cstdint>
#include <optional>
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
  clutch,
  handbrake,
  shift_up,
  shift_down,
  camera,
  look_back,
  recover,
  restart,
  pause,
  rewind,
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
  return std::array{"left",     "right",      "throttle", "brake",     "clutch",  "handbrake",
                    "shift_up", "shift_down", "camera",   "look_back", "recover", "restart",
                    "pause",    "rewind",     "reverse",  "gear_1",    "gear_2",  "gear_3",
                    "gear_4",   "gear_5",     "gear_6"};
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
  static constexpr int min_range_deg = 180, max_range_deg = 2880;

  Kind kind = Kind::key;
  std::string device;  ///< The controller's id. It is empty for a key.
  std::size_t index = 0;

  // These are an axis's calibration and response curve.
  float rest = 0, full = 1;
  int dead_zone_percent = 0;
  int curve_percent = linear_curve_percent;  ///< The exponent that is applied to the travel.
  /// How far a wheel turns from end to end, which is twice from `rest` to `full`. It is 0 for any
  /// other axis, and for a wheel that has not been measured.
  int range_deg = 0;

  /// Returns the axis's position, if its device is plugged in and has reported it. The device must
  /// not be `player_pad`.
  [[nodiscard]] std::optional<float> position_in(const DeviceState& devices) const;
  /// Returns 0 at `rest` and 1 at `full`. It is not clamped.
  [[nodiscard]] float travel_at(float position) const { return (position - rest) / (full - rest); }
  /// Returns the input's value, from 0 to 1, when its axis is at `position`. A measured wheel
  /// reaches 1 at the car's lock, or at its own end if that comes first.
  [[nodiscard]] float level_at(float position, int lock_to_lock_deg) const;
  /// Returns whether the same movement would trigger both.
  [[nodiscard]] bool clashes_with(const InputSource& other) const;

  friend bool operator==(const InputSource&, const InputSource&) = default;
};

inline constexpr int default_lock_to_lock_deg = 540;

/// One player's controls.
struct Bindings {
  static constexpr std::size_t max_sources = 8;  ///< The limit is for each action.

  std::array<std::vector<InputSource>, count_of<Action>> sources;

  [[nodiscard]] const std::vector<InputSource>& of(Action action) const {
    return sources[index_of(action)];
  }
  [[nodiscard]] static Bindings defaults(std::size_t player);
  /// Returns the newest binding of steering right to an axis that is not a gamepad's, or null.
  [[nodiscard]] const InputSource* wheel() const;
  /// Sets the range of both directions of `wheel`, which must exist.
  void set_wheel_range(int range_deg);

  /// Reads or writes one action's list in the settings file.
  void transfer(const TomlTransfer& io, Action action);

  friend bool operator==(const Bindings&, const Bindings&) = default;
};
/// This many players can share the screen.
inline constexpr std::size_t max_local_players = 4;
using PlayerBindings = std::array<Bindings, max_local_players>;

/// Binds `source` to one action, in place of that action's bindings on the same device. It also
/// unbinds `source` from every other action.
void rebind(PlayerBindings& players, std::size_t player, Action action, const InputSource& source);

/// Reads or writes a list of sources in the settings file.
void transfer_sources(const TomlTransfer& io, std::vector<InputSource>& bound);

/// Returns a controller's id without its USB numbers.
[[nodiscard]] std::string_view device_name(std::string_view id);
/// Returns the name to display for a source.
[[nodiscard]] std::string label_of(const InputSource& source, const KeyLabels& key_labels);

}  // namespace hairpin::input
