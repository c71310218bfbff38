#include "game/modes/retirement_rule.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hairpin::game {

std::vector<Standing> with_retirements_timed(std::span<const Timing> timings, int length_m) {
  int slowest_cs = 0;
  int last_stop_cs = 0;
  for (const Timing& timing : timings) {
    if (timing.finished()) slowest_cs = std::max(slowest_cs, timing.time_cs());
    if (timing.retired) last_stop_cs = std::max(last_stop_cs, timing.retired->clock_cs);
  }
  if (slowest_cs == 0) slowest_cs = last_stop_cs;

  std::vector<Standing> rows;
  for (const Timing& timing : timings) {
    Standing& row = rows.emplace_back(row_of(timing));
    if (!timing.retired) continue;
    const std::int64_t left_m = std::max(length_m - timing.retired->at_m, 0);
    const int projected_cs =
        timing.retired->clock_cs + static_cast<int>(slowest_cs * left_m / std::max(length_m, 1));
    row.time_cs = std::min(std::max(slowest_cs, projected_cs) + retirement_penalty_cs, max_time_cs);
  }
  return rows;
}

content::Damage made_drivable(content::Damage damage) {
  constexpr Fixed worst_wear = 0.5_fx;
  // The parts from the bonnet on are panels and glass, which a car can do without.
  for (Fixed& wear : std::span(damage.parts).first(index_of(content::CarPart::bonnet)))
    wear = std::min(wear, worst_wear);
  return damage;
}

}  // namespace hairpin::game
