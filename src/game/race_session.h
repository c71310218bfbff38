#pragma once

#include "content/content_provider.h"
#include "game/finished_run.h"
#include "game/modes/field_simulation.h"
#include "game/modes/race_config.h"
#include "game/race.h"

namespace hairpin::game {

class MedalRuns;

/// One race, with its stage and its cars loaded from a `RaceConfig`.
struct RaceSession {
  /// `people` makes the drivers of the players' cars. Throws a UsageError if the stage is
  /// unsuitable for the race.
  RaceSession(const content::ContentProvider& provider,
              std::shared_ptr<const content::Stage> loaded, RaceConfig asked,
              Race::DriverFactory people);

  /// Puts the cars on the start line, or where the saved run ends. Returns false if that run's
  /// controls now give another state, because its road or the rules have changed.
  [[nodiscard]] bool start();
  /// Returns the run so far. The race must be recording.
  [[nodiscard]] SavedRun saved_run() const;

  [[nodiscard]] DuelScore duel_score() const;
  /// Returns true once every player has finished or retired, and has stopped, or a duel is won.
  [[nodiscard]] bool is_over() const;
  /// Simulates the AI cars to the finish without showing them, and returns each starter's result.
  [[nodiscard]] Outcome conclude();

  std::shared_ptr<const content::Stage> stage;
  RaceConfig config;
  std::vector<content::Car> cars;
  Race race;
  FieldSimulation field;  ///< It outlasts a restart of the race.
  Interruptions interruptions;
  std::shared_ptr<MedalRuns> medal_runs;  ///< With none, the race gives no medal.
};

/// Throws an Error if the car is a file whose class or modifications have changed since it entered
/// the championship.
[[nodiscard]] content::Car load_entered_car(const content::ContentProvider& provider,
                                            const Starter& starter, content::Handling handling);
[[nodiscard]] content::Conditions conditions_of(const RaceConfig& config,
                                                const content::Stage& stage);

}  // namespace hairpin::game
