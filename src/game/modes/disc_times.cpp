#include "game/modes/disc_times.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <span>

#include "core/math/random.h"
#include "game/modes/rivals.h"

namespace hairpin::game {
namespace {

/// The largest relative error of a finish time. At the first split it is three times as large.
constexpr std::array time_spreads{0.016_fx, 0.01_fx, 0.0066_fx};

/// A disc has no times for Champion.
ai::Level disc_level_of(ai::Difficulty difficulty) {
  return std::min(difficulty.level(), ai::Level::expert);
}

int scaled(int time_cs, Fixed factor) {
  return static_cast<int>(round_shift(time_cs * factor.raw(), Fixed::fraction_bits));
}

content::RivalRuns blended(content::RivalRuns runs, const content::RivalRuns& towards, Fixed way) {
  for (std::size_t run = 0; run < runs.size(); ++run)
    std::ranges::transform(
        runs[run], towards[run], runs[run].begin(),
        [way](int from_cs, int to_cs) { return from_cs + scaled(to_cs - from_cs, way); });
  return runs;
}

/// Between two of the disc's levels the times are interpolated, and beyond them scaled by the pace.
content::RivalRuns runs_at(const content::Stage& stage, ai::Difficulty difficulty, Fixed wetness) {
  const auto runs_of = [&](std::size_t level) {
    const auto& [dry, wet] = stage.rival_runs[level];
    return blended(dry, wet, wetness);
  };
  const ai::Level below = disc_level_of(difficulty);
  const std::size_t above = index_of(below) + 1;
  content::RivalRuns runs = runs_of(index_of(below));
  if (above < stage.rival_runs.size() && !stage.rival_runs[above].front().empty())
    return blended(runs, runs_of(above), difficulty.towards_next_level());
  const Fixed factor = ai::Difficulty(below).pace() / difficulty.pace();
  for (std::vector<int>& run : runs) {
    for (int& split_cs : run) split_cs = scaled(split_cs, factor);
  }
  return runs;
}

std::vector<int> with_random_error(std::span<const int> run_cs, Fixed spread, Random& random) {
  std::vector<int> splits_cs;
  int error_cs = 0;
  for (std::size_t split = 0; split < run_cs.size(); ++split) {
    const int sector_cs = run_cs[split] - (split == 0 ? 0 : run_cs[split - 1]);
    const Fixed way = run_cs.size() == 1 ? 1_fx : Fixed::ratio(split, run_cs.size() - 1);
    const int bound_cs = scaled(run_cs[split], spread * lerp(3_fx, 1_fx, way));
    error_cs = std::clamp(error_cs + scaled(sector_cs, random.between(-3 * spread, 3 * spread)),
                          -bound_cs, bound_cs);
    splits_cs.push_back(std::min(run_cs[split] + error_cs, max_time_cs));
  }
  return splits_cs;
}

}  // namespace

bool uses_disc_times(const content::Stage& stage, const RivalField& field) {
  return field.keeps_disc_times && field.handling == content::Handling::classic &&
         !stage.rival_runs[index_of(disc_level_of(field.difficulty))].front().empty();
}

content::RivalRuns disc_times(const content::Stage& stage, const content::Conditions& conditions,
                              const RivalField& field, int run) {
  const Fixed wetness = stage.country.is_snowbound() ? 0_fx : conditions.wetness_at(0.5_fx);
  const std::vector<ai::DriverProfile> profiles = rival_profiles(stage, conditions, field, run);
  content::RivalRuns runs = runs_at(stage, field.difficulty, wetness);
  runs.resize(field.rivals.size());
  Random random{profiles.front().seed};
  for (std::vector<int>& splits_cs : runs)
    splits_cs = with_random_error(splits_cs,
                                  time_spreads[index_of(disc_level_of(field.difficulty))], random);
  std::ranges::stable_sort(runs, {}, [](const std::vector<int>& each) { return each.back(); });

  std::vector<std::size_t> ranking(runs.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(), [&](std::size_t entrant) {
    return profiles[field.rivals[entrant]].pace;
  });
  content::RivalRuns dealt(runs.size());
  for (std::size_t place = 0; place < runs.size(); ++place) dealt[ranking[place]] = runs[place];
  return dealt;
}

}  // namespace hairpin::game
