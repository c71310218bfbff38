#include "game/modes/duel.h"

#include "content/time_step.h"

namespace hairpin::game {

DuelScore score_of(Duel duel, const view::RaceView& race, std::size_t splits_per_lap) {
  constexpr int not_yet = std::numeric_limits<int>::max();
  DuelScore score;
  for (std::size_t line = splits_per_lap - 1; duel.kind != Duel::Kind::laps && !score.winner;
       line += splits_per_lap) {
    const auto crossing = [&](int car) {
      const auto& splits = race.cars[car].splits_cs;
      return line < splits.size() ? splits[line] : not_yet;
    };
    const int leader = crossing(1) < crossing(0) ? 1 : 0;
    if (crossing(leader) == not_yet) break;
    if (duel.kind == Duel::Kind::lap_points) {
      if (crossing(0) != crossing(1) && ++score.points[leader] == duel.target)
        score.winner = leader;
      continue;
    }
    const int deadline = crossing(leader) + duel.target * content::cs_per_s;
    if (crossing(1 - leader) <= deadline) continue;
    if (race.time_cs > deadline) {
      score.winner = leader;
    } else if (!score.left_cs) {
      score.left_cs = deadline - race.time_cs;
    }
  }
  return score;
}

}  // namespace hairpin::game
