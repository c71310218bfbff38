#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ai/difficulty.h"
#include "content/car/cheats.h"
#include "content/time_step.h"

namespace hairpin::game {

// Results are in centiseconds, because rivals' times are finer than a step.
[[nodiscard]] constexpr int centiseconds_of(int steps) { return steps * content::step_ms / 10; }
/// The clock stops at this time, which is also given to drivers who do not finish.
inline constexpr int max_time_cs = 60 * 60 * 100 - 1;

/// One driver's split times on a stage.
struct Timing {
  std::string driver;
  bool is_human = false;
  std::vector<int> splits_cs;  ///< They count from the start, and the last is the finish.

  [[nodiscard]] int time_cs() const { return splits_cs.back(); }
};

[[nodiscard]] inline Timing timing_of(std::string driver,
                                      std::span<const std::int32_t> split_steps) {
  Timing timing{std::move(driver), false, std::vector<int>(split_steps.size())};
  std::ranges::transform(split_steps, timing.splits_cs.begin(), centiseconds_of);
  return timing;
}

struct Standing {
  std::string driver;
  bool is_human = false;
  int time_cs = 0;
  int points = 0;
  int place = 0;  ///< Places count from 1, and tied drivers share one.
};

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
  bool in_championship = true;  ///< A single rally wins no prizes.
};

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
