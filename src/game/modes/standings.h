#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ai/difficulty.h"
#include "content/car/cheats.h"
#include "game/modes/timing.h"

namespace hairpin::game {

struct Standing {
  std::string driver;
  bool is_human = false;
  int time_cs = 0;
  int points = 0;
  int place = 0;  ///< Places count from 1, and tied drivers share one.
  std::string car;
  std::optional<content::Country> country;
  std::optional<Stoppage> retired;  ///< This and `loss` are set only in the table of one race.
  std::optional<TimeLoss> loss;
  int retired_on = 0;  ///< In a rally, the number of the last stage that they retired from, or 0.
};

/// A driver's position among those who have reached a split.
struct SplitPosition {
  int place = 1, count = 1;
  int gap_cs = 0;  ///< To the best of the others. The leader's is negative.
};

/// After a common start, a car that has not yet reached a split is behind. This gives it a time
/// there, so that `position_at` counts it.
[[nodiscard]] std::vector<Timing> with_unreached_splits_slowest(std::vector<Timing> opposition,
                                                                std::size_t splits);

/// A table of results, best first.
struct Leaderboard {
  enum class Kind : std::uint8_t { stage, race, duel, rally, points, championship, round };
  Kind kind = Kind::stage;
  std::vector<Standing> rows;  ///< A knockout round's rows are in pairs, winner first.
};

/// A player's place at the end of an event.
struct Award {
  std::string event;  ///< A country, "championship", "arcade-1" or "arcade-2".
  ai::Level difficulty = ai::Level::novice;
  std::string car;
  Standing standing;
  bool in_championship = true;     ///< A single rally wins no prizes.
  std::uint64_t modified_car = 0;  ///< See `modified_car_hash`.
};

[[nodiscard]] Standing row_of(const Timing& timing);
/// Returns nothing if no opponent has a time at that split.
[[nodiscard]] std::optional<SplitPosition> position_at(std::span<const Timing> opposition,
                                                       std::size_t split, int time_cs);
/// Sorts the rows by `before`, and numbers their places.
void rank(std::vector<Standing>& rows,
          const std::function<bool(const Standing&, const Standing&)>& before);
[[nodiscard]] Leaderboard by_time(Leaderboard::Kind kind, std::vector<Standing> rows);
[[nodiscard]] Leaderboard by_time(std::span<const Timing> timings);
/// Returns `rows` with the points that `table` gives for each place.
[[nodiscard]] std::vector<Standing> with_points(std::vector<Standing> rows,
                                                std::span<const int> table);
[[nodiscard]] const Standing& standing_of(std::span<const Standing> rows, const std::string& driver,
                                          bool is_human);

}  // namespace hairpin::game
