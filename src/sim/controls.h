#pragma once

#include <cstdint>
#include <tuple>

#include "core/math/fixed.h"

namespace hairpin::sim {

/// The most forward gears that controls, replays and network messages can express.
inline constexpr int max_forward_gears = 6;

/// One step of a driver's quantised input. Players, computer drivers and programs all give only
/// this.
struct Controls {
  static constexpr int full = 63;
  /// Steering has a finer resolution than a pedal, because a wheel turns through hundreds of
  /// degrees.
  static constexpr int full_lock = 16 * full;

  static constexpr std::int8_t no_gate = -2;

  std::int16_t steer = 0;  ///< From -`full_lock` (left) to `full_lock` (right).
  std::uint8_t throttle = 0;
  std::uint8_t brake = 0;
  std::uint8_t handbrake = 0;
  std::int8_t shift = 0;  ///< The gears to shift up in this step, or down if negative.
  bool recover = false;
  bool retire = false;      ///< The driver gives up. It does nothing before the start.
  std::uint8_t clutch = 0;  ///< At `full` the pedal is down, and the clutch is open.
  /// The gear that an H-pattern shifter is in: -1 for reverse and 0 for neutral.
  std::int8_t gate = no_gate;

  // A control that is a key is on or off, and the simulation ramps it. Any other is a position.
  bool steer_is_key = false;
  bool throttle_is_key = false;
  bool brake_is_key = false;

  /// Returns the level of a pedal or the handbrake that is either fully on or off.
  [[nodiscard]] static constexpr std::uint8_t full_if(bool on) { return on ? full : 0; }
  /// Returns true if the handbrake is at least half on.
  [[nodiscard]] constexpr bool pulls_handbrake() const { return 2 * handbrake >= full; }

  friend constexpr bool operator==(Controls, Controls) = default;
  static auto fields(auto& self) {
    return std::tie(self.steer, self.throttle, self.brake, self.handbrake, self.shift, self.recover,
                    self.retire, self.clutch, self.gate, self.steer_is_key, self.throttle_is_key,
                    self.brake_is_key);
  }
};

/// Quantises `fraction` of full lock to a pedal's resolution. That is enough for a computer driver,
/// and makes its replays smaller.
[[nodiscard]] constexpr std::int16_t coarse_steer(Fixed fraction) {
  return static_cast<std::int16_t>((fraction * Controls::full).round() *
                                   (Controls::full_lock / Controls::full));
}

}  // namespace hairpin::sim
