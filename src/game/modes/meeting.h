#pragma once

#include "content/catalogue.h"
#include "game/modes/heat.h"
#include "game/race.h"

namespace hairpin {

/// A heat with its stage and its cars loaded, and the race between them.
struct Meeting {
  /// `people` makes the drivers of the people's cars. Throws a UsageError if the stage cannot hold
  /// the heat.
  Meeting(const Catalogue& catalogue, std::shared_ptr<const Stage> loaded, Heat asked,
          Race::Hire people);

  [[nodiscard]] DuelScore duel_score() const;
  /// Every person has finished and stopped, or a duel is won.
  [[nodiscard]] bool is_over() const;
  /// Lets the computer's cars finish, unseen, and gives each starter's result.
  [[nodiscard]] Outcome conclude();

  std::shared_ptr<const Stage> stage;
  Heat heat;
  std::vector<Car> cars;
  Race race;
};

[[nodiscard]] Conditions conditions_of(const Heat& heat, const Stage& stage);

}  // namespace hairpin
