#include "game/modes/time_loss.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hairpin::game {
namespace {

constexpr int least_noted_loss_cs = 200;

int sector_cs(const Timing& timing, std::size_t split) {
  return timing.splits_cs[split] - (split == 0 ? 0 : timing.splits_cs[split - 1]);
}

/// Mistakes only ever add time, so of two middle values this takes the lower.
template <class Value>
Value low_median(std::vector<Value> values) {
  std::ranges::sort(values);
  return values[(values.size() - 1) / 2];
}

/// Returns the finishers' median time in each sector, or nothing if there are no finishers.
std::vector<int> typical_sectors_cs(std::span<const Timing> timings) {
  std::vector<std::vector<int>> sectors_cs;
  for (const Timing& timing : timings) {
    if (!timing.finished()) continue;
    sectors_cs.resize(timing.splits_cs.size());
    for (std::size_t split = 0; split < sectors_cs.size(); ++split)
      sectors_cs[split].push_back(std::max(sector_cs(timing, split), 1));
  }
  std::vector<int> typical_cs(sectors_cs.size());
  std::ranges::transform(sectors_cs, typical_cs.begin(), low_median<int>);
  return typical_cs;
}

}  // namespace

void note_time_losses(
    std::span<Timing> timings,
    const std::function<Mishap(std::size_t run, std::size_t split)>& mishap_before) {
  constexpr std::int64_t ratio_unit = 10'000;
  const std::vector<int> typical_cs = typical_sectors_cs(timings);
  for (std::size_t run = 0; run < timings.size(); ++run) {
    Timing& timing = timings[run];
    if (!timing.finished()) continue;
    std::vector<std::int64_t> ratios(typical_cs.size());
    for (std::size_t split = 0; split < ratios.size(); ++split)
      ratios[split] = sector_cs(timing, split) * ratio_unit / typical_cs[split];
    const std::int64_t own_ratio = low_median(ratios);

    TimeLoss loss;
    for (std::size_t split = 0; split < ratios.size(); ++split) {
      const int lost_cs =
          sector_cs(timing, split) - static_cast<int>(typical_cs[split] * own_ratio / ratio_unit);
      if (lost_cs >= least_noted_loss_cs)
        loss = {std::max(loss.mishap, mishap_before(run, split)), loss.lost_cs + lost_cs};
    }
    if (loss.lost_cs > 0) timing.loss = loss;
  }
}

}  // namespace hairpin::game
