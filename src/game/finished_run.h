#pragma once

#include <optional>
#include <string>

#include "game/modes/race_config.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// What a replay does not record of how a run was driven.
struct Interruptions {
  int pauses = 0;
  int restarts = 0;  ///< The runs of this race that were given up before it.
};

/// A run that the first player drove themselves, and that may set a record.
struct FinishedRun {
  const Replay& replay;
  std::string driver;
  Interruptions interruptions;
  std::optional<RaceConfig::Attempt> attempt;
};

}  // namespace hairpin::game
