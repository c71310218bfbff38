#pragma once

#include "content/content_provider.h"
#include "game/modes/race_config.h"
#include "game/race.h"

namespace hairpin::game {

/// One race, with its stage and its cars loaded from a `RaceConfig`.
struct RaceSession {
  /// `people` makes the drivers of the people's cars. Throws a UsageError if the stage cannot hold
  /// the race.
  RaceSession(const content::ContentProvider& provider,
              std::shared_ptr<const content::Stage> loaded, RaceConfig asked,
              Race::DriverFactory people);

  /// Puts the cars on the line, or where the race's saved run ends. Says whether all is well: that
  /// run's controls end elsewhere if its road or the rules have changed.
  [[nodiscard]] bool start();
  /// The run so far, of a race that `records`.
  [[nodiscard]] SavedRun saved_run() const;

  [[nodiscard]] DuelScore duel_score() const;
  /// Every person has finished and stopped, or a duel is won.
  [[nodiscard]] bool is_over() const;
  /// Lets the computer's cars finish, unseen, and gives each starter's result.
  [[nodiscard]] Outcome conclude();

  std::shared_ptr<const content::Stage> stage;
  RaceConfig config;
  std::vector<content::Car> cars;
  Race race;
};

/// Throws an Error if it is a car file whose class has changed since it was entered.
[[nodiscard]] content::Car load_entered_car(const content::ContentProvider& provider,
                                            const Starter& starter);
[[nodiscard]] content::Conditions conditions_of(const RaceConfig& config,
                                                const content::Stage& stage);

}  // namespace hairpin::game
