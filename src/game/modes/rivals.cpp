#include "game/modes/rivals.h"

#include <numeric>

#include "ai/driver.h"
#include "core/io/toml_value.h"
#include "sim/step.h"

namespace hairpin::game {
namespace {

constexpr Fixed pace_per_place = 0.009_fx;
/// The largest relative error of a finish time. At the first split it is three times as large.
constexpr std::array time_spreads{0.016_fx, 0.01_fx, 0.0066_fx, 0.0066_fx};
constexpr int max_form_of_the_day = 14;  ///< The unit is rating points.

int scaled(int time_cs, Fixed factor) {
  return static_cast<int>(round_shift(time_cs * factor.raw(), Fixed::fraction_bits));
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

std::vector<int> par_splits_cs(const content::Stage& stage, const content::Conditions& conditions) {
  const sim::RaceSetup race{.entries{{content::car_class("works-hatch"),
                                      {.tyre = suited_tyre(stage.tyre, conditions.start_weather)}}},
                            .conditions = conditions,
                            .damage = false};
  sim::State state = sim::starting_state(stage, race);
  const auto driver = ai::make_autopilot(stage, race, 0);
  const sim::Progress& progress = state.cars[0].progress;
  for (content::Events events; !progress.finished && centiseconds_of(state.step) < max_time_cs;
       events.clear())
    sim::step(stage, race, state, std::array{driver->drive(state)}, events);
  std::vector<int> splits_cs(stage.route.splits_m.size(), max_time_cs);
  std::ranges::transform(progress.split_steps, splits_cs.begin(), centiseconds_of);
  return splits_cs;
}

}  // namespace

std::span<const Rival> all_rivals() {
  static const std::vector<Rival> rivals = [] {
    std::vector<Rival> read;
    for (const TomlValue& row : TomlValue::from_asset("rivals.toml")["rival"].items())
      read.push_back(
          {row["name"].text(), row["rating"].integer(), row["wet"].integer(), row["car"].text()});
    return read;
  }();
  return rivals;
}

content::RivalRuns runs_behind(std::span<const int> par_cs, ai::Difficulty difficulty) {
  content::RivalRuns runs(all_rivals().size());
  Fixed pace = 1_fx / difficulty.pace();
  for (std::vector<int>& run : runs) {
    for (const int split_cs : par_cs) run.push_back(scaled(split_cs, pace));
    pace += pace_per_place;
  }
  return runs;
}

content::RivalRuns runs_on(const content::Stage& stage, const content::Conditions& conditions,
                           ai::Difficulty difficulty) {
  auto [runs, wet_runs] =
      stage.rival_runs[index_of(std::min(difficulty.level(), ai::Level::expert))];
  if (runs.empty()) return runs_behind(par_splits_cs(stage, conditions), difficulty);
  const Fixed wetness = stage.country.is_snowbound() ? 0_fx : conditions.wetness_at(0.5_fx);
  for (std::size_t run = 0; run < runs.size(); ++run)
    std::ranges::transform(
        runs[run], wet_runs[run], runs[run].begin(),
        [wetness](int dry_cs, int wet_cs) { return dry_cs + scaled(wet_cs - dry_cs, wetness); });
  return runs;
}

std::vector<Timing> rival_times(content::RivalRuns runs, Fixed wetness, ai::Difficulty difficulty,
                                std::size_t count, std::uint64_t seed) {
  Random random{seed};
  runs.resize(count);
  for (std::vector<int>& run : runs)
    run = with_random_error(run, time_spreads[index_of(difficulty.level())], random);
  std::vector<std::pair<Fixed, std::size_t>> ranking;
  for (const Rival& rival : all_rivals().first(count)) {
    const Fixed rating =
        Fixed(rival.rating) + wetness * rival.wet_rating + random.fraction() * max_form_of_the_day;
    ranking.emplace_back(-rating, ranking.size());
  }
  std::ranges::sort(ranking);
  std::ranges::stable_sort(runs, {}, [](const std::vector<int>& run) { return run.back(); });
  std::vector<Timing> timings(count);
  for (std::size_t place = 0; place < count; ++place)
    timings[ranking[place].second] = {all_rivals()[ranking[place].second].name, false, runs[place]};
  return timings;
}

}  // namespace hairpin::game
