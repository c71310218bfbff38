#include "game/modes/rivals.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "core/error.h"
#include "game/modes/disc_times.h"
#include "game/modes/field_simulation.h"
#include "game/replay/replay_file.h"
#include "ui/text_format.h"

namespace hairpin::app {
namespace {

using content::seconds_of_cs;

Json rival_as_json(const game::Timing& timing) {
  Json splits = Json::array();
  for (std::size_t split = 0; timing.split_cs(split); ++split)
    splits.push_back(seconds_of_cs(timing.splits_cs[split]));
  // As in `drive`, the time of a run that did not finish is the clock when it stopped.
  Json rival{
      {"name", timing.driver},
      {"country", timing.country ? Json(timing.country->id()) : Json()},
      {"car", timing.car},
      {"finished", timing.finished()},
      {"time_s", seconds_of_cs(timing.retired ? timing.retired->clock_cs : timing.time_cs())},
      {"splits_s", splits},
      {"retired", timing.retired ? Json(name_of(timing.retired->cause)) : Json(false)},
      {"mishap", timing.loss ? Json(name_of(timing.loss->mishap)) : Json(false)},
      {"lost_s", timing.loss ? seconds_of_cs(timing.loss->lost_cs) : 0}};
  if (timing.retired) rival["retired_at_m"] = timing.retired->at_m;
  return rival;
}

std::string rival_result_text(const game::Timing& timing, int best_cs) {
  if (timing.retired)
    return fmt::format("{:>8}  {} at {} m", "Retired", name_of(timing.retired->cause),
                       timing.retired->at_m);
  std::string text = fmt::format("{:>8}", ui::time_text(timing.time_cs()));
  if (timing.time_cs() > best_cs || timing.loss)
    text += fmt::format("{:>10}", ui::gap_text(timing.time_cs() - best_cs));
  if (timing.loss)
    text += fmt::format("  {}, {:.1f} s lost", name_of(timing.loss->mishap),
                        seconds_of_cs(timing.loss->lost_cs));
  return text;
}

void print_rivals(const content::Stage& stage, ai::Difficulty difficulty, content::Weather weather,
                  const std::vector<game::Timing>& ranked) {
  fmt::print("{} ({}), {}, difficulty {}\n", printable(stage.name), printable(stage.id),
             name_of(weather), difficulty.text());
  for (const game::Timing& timing : ranked) {
    const auto ahead = std::ranges::count_if(
        ranked, [&](const game::Timing& other) { return other.beats(timing); });
    fmt::print("{:>3}  {:<16}{:<11}{:<16}{}\n", ahead + 1, timing.driver,
               timing.country ? timing.country->id() : "", printable(timing.car),
               rival_result_text(timing, ranked.front().time_cs()));
  }
}

}  // namespace

int run_rivals(const Options& options) {
  const importer::ContentRegistry registry = registry_from_options(options);
  const content::Stage stage = registry.load_stage(options.stage);
  const game::RaceConfig config = race_config_from_options(options, registry, stage);
  game::RivalField field =
      game::field_of(game::all_rivals().size(), config.level, config.race.seed);
  field.handling = config.handling;
  field.roster = registry.roster_for(stage.id);
  if (!options.car.empty()) {
    field.car = config.starters.front().car;
    field.keeps_disc_times = false;
  }
  const bool is_simulated = !game::uses_disc_times(stage, field);
  if (!options.record.empty() && !is_simulated)
    throw UsageError("--record: {} has the disc's times, and no runs; add --car to simulate some",
                     stage.id);
  const sim::RaceSetup race{.conditions = game::conditions_of(config, stage),
                            .terminal_damage = config.race.terminal_damage};
  game::FieldSimulation simulation(registry, stage, field, race);
  std::optional<OutputFile> record;
  if (!options.record.empty()) record.emplace(options.record, OutputKind::replay, options.force);

  simulation.finish();
  std::vector<game::Timing> ranked = simulation.timings();
  const auto fastest = std::ranges::min_element(ranked, &game::Timing::beats) - ranked.begin();
  if (record)
    record->write(game::encode_replay(game::record_run(stage, simulation.entries()[fastest])));
  std::ranges::stable_sort(ranked, &game::Timing::beats);

  if (!options.json) {
    print_rivals(stage, field.difficulty, race.conditions.start_weather, ranked);
    return 0;
  }
  Json rivals = Json::array();
  for (const game::Timing& timing : ranked) rivals.push_back(rival_as_json(timing));
  print_json({{"stage", stage.id},
              {"difficulty", field.difficulty.text()},
              {"weather", name_of(race.conditions.start_weather)},
              {"handling", name_of(field.handling)},
              {"simulated", is_simulated},
              {"rivals", rivals}});
  return 0;
}

}  // namespace hairpin::app
