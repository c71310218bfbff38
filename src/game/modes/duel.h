#pragma once

#include <array>
#include <optional>

#include "view/race_view.h"

namespace hairpin::game {

/// The win condition of a two-player circuit race.
struct Duel {
  enum class Kind : std::uint8_t {
    laps,
    lap_points,  ///< The leader at the line scores, and the first to `target` wins.
    time_lag,    ///< The leader at the line starts a countdown of `target` seconds for the other.
  };
  Kind kind = Kind::laps;
  int target = 3;
};
constexpr auto enum_names(Duel::Kind /*tag*/) {
  return std::array{"laps", "lap-points", "time-lag"};
}

struct DuelScore {
  std::array<int, 2> points{};
  std::optional<int> left_cs;  ///< It is set while a countdown is running.
  std::optional<int> winner;   ///< It is set if a car has won before the lap limit.
};

/// Scores the duel between the race's first two cars.
[[nodiscard]] DuelScore score_of(Duel duel, const view::RaceView& race, std::size_t splits_per_lap);

}  // namespace hairpin::game
