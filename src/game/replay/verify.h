#pragma once

#include <optional>
#include <string>

#include "game/replay/replay_assets.h"

namespace hairpin::game {

struct Verdict {
  bool valid = false;
  std::string reason;  ///< It explains why the replay is not valid.
  /// The first second after the start at whose end the simulation differed from the replay.
  std::optional<int> differing_second;
};

/// Simulates the replay's controls again, and compares everything in the replay with the result.
/// That proves that the run is possible, not that a person drove it.
[[nodiscard]] Verdict verify(const Replay& replay, const ReplayAssets& assets);

}  // namespace hairpin::game
