#pragma once

#include <vector>

#include "ai/racing_line.h"
#include "ai/speed_plan.h"
#include "game/assists.h"
#include "view/braking_mark.h"
#include "view/car_view.h"

namespace hairpin::game {

/// Advises players by the racing line and the speed plan of the computer driver that imitates a
/// person, which leave a margin.
class BrakingLine {
 public:
  /// Plans for the first `players` cars, with their tyres and the race's weather.
  BrakingLine(const content::Stage& stage, const sim::RaceSetup& race, int players);
  BrakingLine(const BrakingLine&) = delete;

  /// Returns the marks ahead of a player's car, nearest first.
  [[nodiscard]] std::vector<view::BrakingMark> marks(int player, const view::CarView& car,
                                                     BrakingLineChoice choice) const;

 private:
  ai::RacingLine line_;
  std::vector<ai::SpeedPlan> plans_;  ///< They borrow the line.
};

}  // namespace hairpin::game
