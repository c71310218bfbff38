#pragma once

#include <optional>
#include <string>

#include "game/replay/replay_assets.h"

namespace hairpin::game {

struct Verdict {
  bool valid = false;
  std::string reason;  ///< Why not.
  /// The second after the go by whose end the run had strayed from the replay.
  std::optional<int> differing_second;
  /// It is valid, but no one simulation gives it, so it must be shown from its poses.
  bool is_composite = false;
};

/// Drives the replay's controls again, and holds all that it says against what happens. That proves
/// that the run is possible, not that a person drove it.
[[nodiscard]] Verdict verify(const Replay& replay, const ReplayAssets& assets);

/// Whether `Playback` can show it by simulating it again.
[[nodiscard]] inline bool can_be_simulated(const Replay& replay, const ReplayAssets& assets) {
  const Verdict verdict = verify(replay, assets);
  return verdict.valid && !verdict.is_composite;
}

}  // namespace hairpin::game
