#pragma once

#include "content/stage/stage.h"
#include "game/modes/race_config.h"

namespace hairpin::game {

/// One of the computer's drivers, from assets/rivals.toml.
struct Rival {
  std::string name;
  int rating = 0, wet_rating = 0;
  std::string car;

  [[nodiscard]] Starter starter() const { return {name, car}; }
};

/// The best first.
[[nodiscard]] std::span<const Rival> all_rivals();

/// Runs at even steps behind `par_cs`, one for each rival.
[[nodiscard]] content::RivalRuns runs_behind(std::span<const int> par_cs,
                                             ai::Difficulty difficulty);
/// The stage's own, or else those behind the autopilot's splits in a works car on the right tyres.
[[nodiscard]] content::RivalRuns runs_on(const content::Stage& stage,
                                         const content::Conditions& conditions,
                                         ai::Difficulty difficulty);

/// Shakes the runs and shares them out among the first `count` rivals, who are never on the road.
/// The result is in their order.
[[nodiscard]] std::vector<Timing> rival_times(content::RivalRuns runs, Fixed wetness,
                                              ai::Difficulty difficulty, std::size_t count,
                                              std::uint64_t seed);

}  // namespace hairpin::game
