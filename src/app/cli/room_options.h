#pragma once

#include <optional>

#include "app/options.h"
#include "net/room_address.h"

namespace hairpin::app {

/// Returns the room that `hairpin join` names, or nothing if it names a host. A code is for the
/// club of --club, or else the one that the player has joined.
[[nodiscard]] std::optional<net::RoomAddress> room_from_options(const Options& options);

}  // namespace hairpin::app
