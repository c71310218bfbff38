// Measures how much the stages ask of a driver. It drives each stage with the autopilot, the keys
// driver and drivers that never brake, and compares them with the best rival of each level and the
// medal times. docs/internals/computer-drivers.md has the results.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "core/jobs.h"
#include "game/modes/field_simulation.h"
#include "game/modes/rivals.h"
#include "game/trial/medal_runs.h"
#include "import/content_registry.h"
#include "procgen/roads/calendar.h"
#include "support/scripted_drivers.h"
#include "support/test_drive.h"

namespace hairpin {
namespace {

constexpr std::array compared_levels{ai::Level::novice, ai::Level::intermediate, ai::Level::expert};

struct StageResult {
  TestDrive autopilot, keys, tidy, never_braking;
  std::array<double, compared_levels.size()> best_rival_s{};
  game::MedalTimes medals_cs{};
};

double best_rival_s(const importer::ContentRegistry& registry, const content::Stage& stage,
                    ai::Level level) {
  game::FieldSimulation field(registry, stage, game::field_of(game::all_rivals().size(), level, 0),
                              {.conditions = stage.conditions});
  field.finish();
  const std::vector<game::Timing> timings = field.timings();
  return std::ranges::min_element(timings, &game::Timing::beats)->time_cs() / 100.0;
}

StageResult measure(const std::string& id) {
  const importer::ContentRegistry registry;
  const auto loaded = std::make_shared<const content::Stage>(registry.load_stage(id));
  const content::Stage& stage = *loaded;
  StageResult result{.autopilot = drive_through(stage),
                     .keys = drive_through(stage, ai::make_keys_driver),
                     .tidy = drive_through(stage, make_tidy_driver),
                     .never_braking = best_never_braking_drive(stage)};
  for (std::size_t level = 0; level < compared_levels.size(); ++level)
    result.best_rival_s[level] = best_rival_s(registry, stage, compared_levels[level]);
  game::MedalRuns medals(loaded, race_on(stage));
  medals.finish();
  result.medals_cs = medals.times_cs().value_or(game::MedalTimes());
  return result;
}

/// Gives the time as a ratio to the autopilot's, then the hits and the recoveries.
std::string column(const TestDrive& drive, double autopilot_s) {
  if (!drive.finished) return "   retired";
  return fmt::format("{:5.2f}{:3}{:2}", drive.time_s / autopilot_s, drive.hits, drive.recoveries);
}

void report(const std::vector<std::string>& ids, const std::vector<StageResult>& results) {
  fmt::print("{:<15}{:>13}  {:>10}  {:>10}  {:>10}  {:>17}\n", "stage", "autopilot", "keys", "tidy",
             "no brakes", "best rivals");
  std::array<int, compared_levels.size()> keys_wins{}, never_braking_wins{};
  for (std::size_t stage = 0; stage < ids.size(); ++stage) {
    const StageResult& result = results[stage];
    const double base_s = result.autopilot.time_s;
    fmt::print("{:<15}{:7.2f}{:4}{:2}  {}  {}  {} ", ids[stage], base_s, result.autopilot.hits,
               result.autopilot.recoveries, column(result.keys, base_s),
               column(result.tidy, base_s), column(result.never_braking, base_s));
    for (std::size_t level = 0; level < compared_levels.size(); ++level) {
      const double rival_s = result.best_rival_s[level];
      fmt::print("{:6.2f}", rival_s / base_s);
      keys_wins[level] += result.keys.beats(rival_s) ? 1 : 0;
      never_braking_wins[level] += result.never_braking.beats(rival_s) ? 1 : 0;
    }
    fmt::print("\n");
  }
  for (std::size_t level = 0; level < compared_levels.size(); ++level) {
    fmt::print("Of {} stages, the best {} rival loses {} to the keys driver and {} to no brakes\n",
               ids.size(), name_of(compared_levels[level]), keys_wins[level],
               never_braking_wins[level]);
  }
}

void report_medals(const std::vector<StageResult>& results) {
  for (const game::MedalTier tier : all_of<game::MedalTier>()) {
    const auto wins = [&](TestDrive StageResult::* driver) {
      return std::ranges::count_if(results, [&](const StageResult& result) {
        return (result.*driver).beats(result.medals_cs[index_of(tier)] / 100.0);
      });
    };
    fmt::print(
        "Of {} stages, {} is won on {} by the keys driver, {} by the tidy one and {} with no "
        "brakes\n",
        results.size(), name_of(tier), wins(&StageResult::keys), wins(&StageResult::tidy),
        wins(&StageResult::never_braking));
  }
}

}  // namespace
}  // namespace hairpin

int main(int argc, char** argv) {
  std::vector<std::string> ids(argv + 1, argv + argc);
  if (ids.empty()) {
    for (const hairpin::content::Listing& listing : hairpin::procgen::calendar()) {
      if (!listing.id.ends_with("-long")) ids.push_back(listing.id);
    }
  }
  std::vector<hairpin::StageResult> results(ids.size());
  hairpin::parallel_for(static_cast<int>(ids.size()), 1,
                        [&](int index) { results[index] = hairpin::measure(ids[index]); });
  hairpin::report(ids, results);
  hairpin::report_medals(results);
}
