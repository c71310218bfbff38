#pragma once

#include <cstdint>

namespace hairpin {

/// What a driver does in one step. Players, computer drivers and programs all give just this.
struct Controls {
  static constexpr int full = 63;

  std::int8_t steer = 0;  ///< From -`full`, left, to `full`.
  std::uint8_t throttle = 0;
  std::uint8_t brake = 0;
  bool handbrake = false;
  std::int8_t shift = 0;  ///< 1 up or -1 down, for one step a shift.
  bool recover = false;

  // A key is held or not, and the simulation ramps it. Otherwise the value is a position.
  bool steer_is_key = false;
  bool throttle_is_key = false;
  bool brake_is_key = false;

  friend constexpr bool operator==(Controls, Controls) = default;
};

}  // namespace hairpin
