#include "club/native/event_standings.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "club/native/name_skeleton.h"

namespace hairpin::club {

BoardKey board_of_event(const Event& event, int stage) {
  return {.stage = event.stages[stage].id,
          .handling = event.handling,
          .event = event.id,
          .event_stage = stage};
}

Standings standings_of(const Event& event, ClubStore& store, const std::string& own_name) {
  constexpr std::size_t max_rows = 500;
  std::map<std::string, Standing> by_name;
  for (int stage = 0; std::cmp_less(stage, event.stages.size()); ++stage) {
    const std::vector<ClubStore::EventResult> results = store.results(board_of_event(event, stage));
    int slowest_cs = 0;
    for (const ClubStore::EventResult& result : results)
      slowest_cs = std::max(slowest_cs, result.time_cs.value_or(0));
    for (const ClubStore::EventResult& result : results) {
      Standing& standing = by_name[result.name];
      // If the organiser has replaced a stage, later ones count again once it has been driven.
      if (std::cmp_less(standing.times_cs.size(), stage)) continue;
      standing.times_cs.push_back(result.time_cs);
      standing.total_cs += result.time_cs.value_or(slowest_cs + no_time_penalty_cs);
    }
  }
  Standings standings;
  for (auto& [name, standing] : by_name) {
    standing.name = name;
    if (!standing.times_cs.empty()) standings.rows.push_back(std::move(standing));
  }
  const auto rank = [](const Standing& row) {
    // Those who have set no time at all go last, however many stages they have started.
    return std::tuple(std::ranges::none_of(
                          row.times_cs, [](std::optional<int> time) { return time.has_value(); }),
                      -std::ssize(row.times_cs), row.total_cs);
  };
  std::ranges::stable_sort(standings.rows, {}, rank);
  const std::string own_skeleton = name_skeleton(own_name);
  const Standing* previous = nullptr;
  for (Standing& row : standings.rows) {
    ++standings.total;
    row.place =
        previous != nullptr && rank(*previous) == rank(row) ? previous->place : standings.total;
    if (name_skeleton(row.name) == own_skeleton) standings.own = row;
    previous = &row;
  }
  standings.rows.resize(std::min(standings.rows.size(), max_rows));
  return standings;
}

}  // namespace hairpin::club
