#include "game/modes/championship.h"

#include "app/cli/commands.h"
#include "app/console.h"
#include "app/from_options.h"
#include "game/commit_results.h"
#include "platform/native/process.h"
#include "platform/user_folder.h"
#include "ui/text_format.h"

namespace hairpin::app {
namespace {

/// The command has a save of its own, so that it never replaces a player's.
game::Season season_to_play(const Options& options, const content::ContentProvider& provider,
                            game::SavedSeasons& saved) {
  if (!options.resume) {
    return {.party{.crews{{game::Seasons::stand_in_name, car_from_options(options, provider)}},
                   .handling = options.handling.value_or(content::Handling::classic),
                   .terminal_damage = !options.no_terminal_damage},
            .difficulty = options.difficulty.value_or(ai::Level::novice),
            .seed = options.seed.value_or(0),
            .from_disc = !options.data.empty(),
            .by_command = true};
  }
  const game::Season* own = saved->of_command();
  if (own == nullptr) throw Error("--resume: this command has no saved championship");
  const game::Season& season = *own;
  if (options.difficulty.value_or(season.difficulty) != season.difficulty)
    throw UsageError("--difficulty: the saved championship is at {}", season.difficulty.text());
  if (options.handling.value_or(season.party.handling) != season.party.handling)
    throw UsageError("--handling: the saved championship is {}", name_of(season.party.handling));
  if (options.no_terminal_damage && season.party.terminal_damage)
    throw UsageError("--no-terminal-damage: the saved championship has terminal damage");
  saved.open(season);
  return season;
}

/// Returns the exit status after a failed save. A disk error has already been logged.
int not_saved(const game::SaveData& save_data) {
  if (save_data.seasons.was_superseded())
    throw Error("another run of this command has saved since; --resume goes on from its save");
  return 1;
}

void use_service(const content::ContentProvider& provider, game::GameMode& game_mode) {
  for (; game_mode.visit() != nullptr; game_mode.end_visit()) {
    game::ServiceVisit& visit = *game_mode.visit();
    const game::Leg& next = visit.legs.front();
    visit.service.adjust(
        game::Adjustment::tyres,
        static_cast<int>(game::suited_tyre(provider.outline(next.stage).tyre, next.forecast)));
    visit.service.repair_worst();
  }
}

void print_table(const game::Championship& championship, bool as_json) {
  const game::Season& season = *championship.season();
  const bool out = championship.status() == game::GameMode::Status::out;
  if (!as_json) {
    const char* heading = season.is_over() ? "The final table:" : "Saved. The table so far:";
    fmt::print("\n{}\n",
               out ? "Outside the first six: --resume drives that rally again." : heading);
    for (const game::Standing& row : championship.table().rows)
      fmt::print("{:>3}  {:<18}{:>3}\n", row.place, printable(row.driver), row.points);
    return;
  }
  Json standings = Json::array();
  for (const game::Standing& row : championship.table().rows)
    standings.push_back({{"name", row.driver},
                         {"points", row.points},
                         {"place", row.place},
                         {"player", row.is_human}});
  print_json({{"difficulty", season.difficulty.text()},
              {"handling", name_of(season.party.handling)},
              {"stages_done", season.stages_done},
              {"rallies_done", season.rally},
              {"finished", season.is_over()},
              {"qualified", !out},
              {"standings", standings}});
}

game::RaceSummary drive_race(const content::ContentProvider& provider, game::GameMode& game_mode,
                             const game::Race::DriverFactory& driver, content::Aids aids,
                             game::SaveData& save_data) {
  constexpr int longest_stage_cs = 1200 * content::cs_per_s;
  game::RaceConfig config = game_mode.next_race();
  for (game::Starter& starter : config.starters) {
    starter.setup.automatic = true;
    if (starter.is_human) starter.setup.aids = aids;
  }
  game::RaceSession race_session(
      provider, std::make_shared<const content::Stage>(provider.load_stage(config.stage)), config,
      driver);
  for (race_session.race.start();
       !race_session.is_over() && race_session.race.state().time_cs() < longest_stage_cs;)
    race_session.race.step();
  return game::commit_results(game_mode, race_session, save_data);
}

}  // namespace

int run_championship(const Options& options) {
  if (options.driver == DriverKind::pipe)
    throw UsageError("--driver: a championship is driven by autopilot or keys");
  const importer::ContentRegistry registry = registry_from_options(options);
  Storage& storage = platform::user_storage();
  game::SaveData save_data(storage, log_to_user, platform::local_time);
  game::Championship championship(registry, season_to_play(options, registry, save_data.seasons));
  const game::Season& season = *championship.season();
  if (!game::save(championship, save_data)) return not_saved(save_data);
  if (const int lacking = game::stages_not_on_disc(registry.stages());
      season.from_disc && lacking > 0)
    log_to_user(fmt::format("your copy lacks {} stages; ours take their places", lacking));

  const int last_stage =
      options.stages ? season.stages_done + *options.stages : std::numeric_limits<int>::max();
  while (championship.status() == game::GameMode::Status::running &&
         season.stages_done < last_stage) {
    use_service(registry, championship);
    const game::RaceSummary done =
        drive_race(registry, championship,
                   options.driver == DriverKind::keys ? ai::make_keys_driver : ai::make_autopilot,
                   options.aids.value_or(content::Aids()), save_data);
    if (!done.saved) return not_saved(save_data);
    const game::Standing& own = game::standing_of(done.report.boards.front().rows,
                                                  done.config.starters.front().driver, true);
    const std::string line = fmt::format(
        "{:<14}{:>9}  place {}{}\n", done.config.stage, ui::time_text(own.time_cs), own.place,
        own.retired ? fmt::format(", retired: {}", name_of(own.retired->cause)) : "");
    if (!options.json || platform::stderr_is_terminal())
      fmt::print(options.json ? stderr : stdout, "{}", line);
  }

  print_table(championship, options.json);
  return 0;
}

}  // namespace hairpin::app
