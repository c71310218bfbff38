#pragma once

#include <cstdint>
#include <tuple>

#include "core/fixed.h"

namespace hairpin {

/// What a driver does in one step. Players, computer drivers and programs all give just this.
struct Controls {
  static constexpr int full = 63;
  /// Finer than a pedal: a wheel turns through hundreds of degrees.
  static constexpr int full_lock = 16 * full;

  std::int16_t steer = 0;  ///< From -`full_lock`, left, to `full_lock`.
  std::uint8_t throttle = 0;
  std::uint8_t brake = 0;
  bool handbrake = false;
  std::int8_t shift = 0;  ///< Gears up, or down if negative, for one step a shift.
  bool recover = false;

  // A key is held or not, and the simulation ramps it. Otherwise the value is a position.
  bool steer_is_key = false;
  bool throttle_is_key = false;
  bool brake_is_key = false;

  friend constexpr bool operator==(Controls, Controls) = default;
  static auto fields(auto& self) {
    return std::tie(self.steer, self.throttle, self.brake, self.handbrake, self.shift, self.recover,
                    self.steer_is_key, self.throttle_is_key, self.brake_is_key);
  }
};

/// `share` of full lock, in steps as large as a pedal's. That is fine enough for a computer, whose
/// replays are the smaller for it.
[[nodiscard]] constexpr std::int16_t coarse_steer(Fixed share) {
  return static_cast<std::int16_t>((share * Controls::full).round() *
                                   (Controls::full_lock / Controls::full));
}

}  // namespace hairpin
