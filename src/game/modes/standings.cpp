#include "game/modes/standings.h"

#include <algorithm>
#include <utility>

namespace hairpin::game {

void rank(std::vector<Standing>& rows,
          const std::function<bool(const Standing&, const Standing&)>& before) {
  std::ranges::stable_sort(rows, before);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const bool level = row > 0 && !before(rows[row - 1], rows[row]);
    rows[row].place = level ? rows[row - 1].place : static_cast<int>(row) + 1;
  }
}

Leaderboard by_time(Leaderboard::Kind kind, std::vector<Standing> rows) {
  rank(rows, [](const Standing& a, const Standing& b) { return a.time_cs < b.time_cs; });
  return {kind, std::move(rows)};
}

Leaderboard by_time(std::span<const Timing> timings) {
  std::vector<Standing> rows;
  for (const Timing& timing : timings)
    rows.push_back({timing.driver, timing.is_human, timing.time_cs()});
  return by_time(Leaderboard::Kind::stage, std::move(rows));
}

std::vector<Standing> with_points(std::vector<Standing> rows, std::span<const int> table) {
  for (Standing& row : rows)
    row.points = std::cmp_greater(row.place, table.size()) ? 0 : table[row.place - 1];
  return rows;
}

const Standing& standing_of(std::span<const Standing> rows, const std::string& driver,
                            bool is_human) {
  const auto found = std::ranges::find_if(
      rows, [&](const Standing& row) { return row.driver == driver && row.is_human == is_human; });
  assert(found != rows.end());
  return *found;
}

}  // namespace hairpin::game
