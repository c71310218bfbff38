#include "game/modes/standings.h"

#include <algorithm>
#include <utility>

namespace hairpin::game {

Standing row_of(const Timing& timing) {
  return {.driver = timing.driver,
          .is_human = timing.is_human,
          .time_cs = timing.time_cs(),
          .car = timing.car,
          .country = timing.country,
          .retired = timing.retired,
          .loss = timing.loss};
}

std::optional<SplitPosition> position_at(std::span<const Timing> opposition, std::size_t split,
                                         int time_cs) {
  SplitPosition position{.gap_cs = -max_time_cs};
  for (const Timing& timing : opposition) {
    const std::optional<int> other_cs = timing.split_cs(split);
    if (!other_cs) continue;
    ++position.count;
    position.place += *other_cs < time_cs ? 1 : 0;
    position.gap_cs = std::max(position.gap_cs, time_cs - *other_cs);
  }
  return position.count > 1 ? std::optional(position) : std::nullopt;
}

std::vector<Timing> with_unreached_splits_slowest(std::vector<Timing> opposition,
                                                  std::size_t splits) {
  for (Timing& timing : opposition) timing.splits_cs.resize(splits, max_time_cs - 1);
  return opposition;
}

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
  std::vector<Standing> rows(timings.size());
  std::ranges::transform(timings, rows.begin(), row_of);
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
