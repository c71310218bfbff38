#pragma once

#include "content/stage.h"
#include "game/modes/heat.h"

namespace hairpin {

/// One of the computer's drivers, from assets/rivals.toml.
struct Rival {
  std::string name;
  int rating = 0, wet_rating = 0;
  std::string car;

  [[nodiscard]] Starter starter() const { return {name, car}; }
};

/// The best first.
[[nodiscard]] std::span<const Rival> all_rivals();

/// The autopilot's splits in a works car on the right tyres: what rivals' times are made from.
[[nodiscard]] std::vector<int> par_splits_cs(const Stage& stage, const Conditions& conditions);

/// The times of the first `count` rivals, in their order. They are never on the road.
[[nodiscard]] std::vector<Timing> rival_times(std::span<const int> par_cs, Fixed wetness,
                                              Difficulty difficulty, std::size_t count,
                                              std::uint64_t seed);

}  // namespace hairpin
