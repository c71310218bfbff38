#pragma once

#include "content/stage/stage.h"
#include "game/modes/race_config.h"

namespace hairpin::game {

/// An AI driver, from assets/rivals.toml.
struct Rival {
  std::string name;
  int rating = 0, wet_rating = 0;
  std::string car;

  [[nodiscard]] Starter starter() const { return {name, car}; }
};

/// Returns the rivals, best first.
[[nodiscard]] std::span<const Rival> all_rivals();

/// Returns one run for each rival, at even intervals behind `par_cs`.
[[nodiscard]] content::RivalRuns runs_behind(std::span<const int> par_cs,
                                             ai::Difficulty difficulty);
/// Returns the stage's own rival runs. If it has none, they are derived from the autopilot's splits
/// in a works car on the right tyres.
[[nodiscard]] content::RivalRuns runs_on(const content::Stage& stage,
                                         const content::Conditions& conditions,
                                         ai::Difficulty difficulty);

/// Adds random error to the runs and assigns them to the first `count` rivals, who are not
/// simulated. The result is in the rivals' order.
[[nodiscard]] std::vector<Timing> rival_times(content::RivalRuns runs, Fixed wetness,
                                              ai::Difficulty difficulty, std::size_t count,
                                              std::uint64_t seed);

}  // namespace hairpin::game
