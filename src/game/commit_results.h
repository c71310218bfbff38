#pragma once

#include "game/modes/game_mode.h"
#include "game/modes/prizes.h"
#include "game/race_session.h"
#include "game/save/save_data.h"

namespace hairpin::game {

/// All that came of a race.
struct RaceSummary {
  RaceConfig config;
  std::string stage_name;
  std::size_t splits_a_lap = 1;
  Outcome outcome;
  Report report;
  std::vector<RecordResult> record_results;  ///< One for each person.
  std::vector<Prize> prizes;                 ///< Newly won.
  std::shared_ptr<const Replay> replay;      ///< None if the race was not recorded.
  bool saved = true;                         ///< The championship has been, if it is one.
};

/// Whether a race's runs may go into the records: no cheat and no catch-up is on.
[[nodiscard]] bool counts_for_records(const RaceConfig& config);

/// Gives a finished race's results to its mode. Then it saves the replay, the records, the medals
/// and the championship. A race that was not recorded changes only a saved championship.
RaceSummary commit_results(GameMode& game_mode, RaceSession& race_session, SaveData& save_data);

/// Saves the replay and the drivers' statistics of a race that was left before the finish.
void commit_abandoned_race(const RaceSession& race_session, SaveData& save_data);

/// Saves a mode, if it is of a kind that is saved. Says whether all is well.
bool save(const GameMode& game_mode, SaveData& save_data);

}  // namespace hairpin::game
