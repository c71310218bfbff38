#pragma once

#include <optional>
#include <string>

#include "game/replay/venue.h"

namespace hairpin {

struct Verdict {
  bool valid = false;
  std::string reason;  ///< Why not.
  /// The second after the go by whose end the run had strayed from the replay.
  std::optional<int> differing_second;
};

/// Drives the replay's controls again, and holds all that it says against what happens. That proves
/// that the run is possible, not that a person drove it.
[[nodiscard]] Verdict verify(const Replay& replay, const Venue& venue);

}  // namespace hairpin
