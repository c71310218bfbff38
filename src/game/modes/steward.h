#pragma once

#include "game/modes/contest.h"
#include "game/modes/meeting.h"
#include "game/modes/prizes.h"
#include "game/saves/archive.h"

namespace hairpin {

/// All that came of a heat.
struct Conclusion {
  Heat heat;
  std::string stage_name;
  std::size_t splits_a_lap = 1;
  Outcome outcome;
  Report report;
  std::vector<Feat> feats;               ///< One for each person.
  std::vector<Prize> prizes;             ///< Newly won.
  std::shared_ptr<const Replay> replay;  ///< None if the race was not recorded.
  bool saved = true;                     ///< The championship has been, if it is one.
};

/// Whether a heat's runs may go into the records: no cheat and no catch-up is on.
[[nodiscard]] bool counts_for_records(const Heat& heat);

/// Settles a heat that is over with its contest, and stores all that it changes. A race that was
/// not recorded changes only a saved championship.
Conclusion settle(Contest& contest, Meeting& meeting, Archive& archive);

/// Saves a contest, if it is of a kind that is saved. Says whether all is well.
bool save(const Contest& contest, Archive& archive);

}  // namespace hairpin
