#pragma once

#include "game/modes/game_mode.h"
#include "game/modes/prizes.h"
#include "game/race_session.h"
#include "game/save/save_data.h"
#include "game/trial/target.h"

namespace hairpin::game {

/// The fastest rival of a stage. Their run is recorded only if a player asks to see it.
struct BestRival {
  std::shared_ptr<const content::Stage> stage;
  RivalEntry entry;
  bool won = false;  ///< No player was faster.
};

/// The results of a race, and what was saved and won because of them.
struct RaceSummary {
  RaceConfig config;
  std::string stage_name;
  std::size_t splits_per_lap = 1;
  Outcome outcome;
  Report report;
  std::vector<RecordResult> record_results;  ///< There is one for each human player.
  std::vector<Prize> prizes;                 ///< The prizes that this race unlocked.
  std::shared_ptr<const Replay> replay;      ///< It is null if the race was not recorded.
  bool saved = true;                         ///< It is false if a championship could not be saved.
  /// It is empty if the times are a disc's, or that rival is already in the replay.
  std::optional<BestRival> best_rival;
  /// There is one for each human player of a run that counts. It is empty if they had no medal
  /// times.
  std::vector<std::optional<MedalResult>> medals;
  std::shared_ptr<const content::Stage> stage;
  std::vector<Target> targets;  ///< The runs that the players' can be compared with.
};

/// Returns true if a race may set records, which needs no cheat, catch-up or rewind.
[[nodiscard]] bool counts_for_records(const RaceConfig& config);

/// Gives a finished race's results to its mode. Then it saves the replay, the records, the medals
/// and the championship. A race that was not recorded changes only a saved championship.
RaceSummary commit_results(GameMode& game_mode, RaceSession& race_session, SaveData& save_data);

/// Saves the replay and the drivers' statistics of a race that was left before the finish.
void commit_abandoned_race(const RaceSession& race_session, SaveData& save_data);

/// Saves a mode, if it is a championship. Returns false if that failed.
bool save(const GameMode& game_mode, SaveData& save_data);

}  // namespace hairpin::game
