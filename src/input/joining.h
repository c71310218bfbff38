#pragma once

#include <optional>
#include <span>
#include <vector>

#include "input/player_input.h"

// "Press a button to join": how the players of a split screen claim their devices.

namespace hairpin::input {

/// Returns the indices of the bindings whose keys and wheel nobody has claimed.
[[nodiscard]] std::vector<std::size_t> free_bindings(std::span<const Seat> joined);

/// Returns the next player's seat if a device that is still free asks for it in this frame. A
/// gamepad asks with any button but B, and keys or a wheel with their throttle.
[[nodiscard]] std::optional<Seat> seat_claimed(const DeviceState& devices,
                                               const PlayerBindings& bindings,
                                               std::span<const Seat> joined);

/// Seats the players who have not joined at the free gamepads, and then at the free keys.
void fill_seats(const DeviceState& devices, std::size_t players, std::vector<Seat>& joined);

}  // namespace hairpin::input
