#include "app/from_options.h"

#include "ai/driver.h"
#include "app/console.h"
#include "app/external_drivers.h"
#include "app/setup_options.h"
#include "app/sharing.h"
#include "core/io/files.h"
#include "game/modes/rally.h"
#include "game/modes/rivals.h"
#include "game/modes/time_trial.h"
#include "game/replay/replay_file.h"
#include "platform/user_folder.h"
#include "procgen/cars/garage.h"
#include "sim/race/start_and_finish.h"

namespace hairpin::app {
namespace {

/// Gives the options a shared ghost's conditions, except those that they choose themselves.
void race_as_in(const sim::RaceSetup& ghosts, Options& options) {
  const content::Conditions& conditions = ghosts.conditions;
  if (!options.hour) options.hour = conditions.start_hour;
  if (!options.weather && !options.finish_weather)
    options.finish_weather = conditions.finish_weather;
  if (!options.weather) options.weather = conditions.start_weather;
  if (options.laps == 1) options.laps = ghosts.laps;
}

/// The first ghost decides the road and the handling model, and the others must share them.
std::vector<std::shared_ptr<const game::Replay>> load_ghosts(const Options& options,
                                                             const content::Stage& stage) {
  constexpr std::size_t max_ghosts = 6;
  if (options.ghosts.size() > max_ghosts)
    throw UsageError("--ghost: there can be at most {}", max_ghosts);
  std::vector<std::shared_ptr<const game::Replay>> ghosts;
  for (const std::string& path : options.ghosts) {
    const game::Replay& ghost = *ghosts.emplace_back(load_replay(path));
    if (ghost.stage_id != stage.id)
      throw UsageError("--ghost {}: it was driven on {}, not {}", path, ghost.stage_id, stage.id);
    if (ghost.drive_hash != ghosts.front()->drive_hash)
      throw UsageError("--ghost {}: it was driven on another version of the road than {}", path,
                       options.ghosts.front());
    if (ghost.setup.handling() != ghosts.front()->setup.handling())
      throw UsageError("--ghost {}: it was driven with {} handling, unlike {}", path,
                       name_of(ghost.setup.handling()), options.ghosts.front());
  }
  return ghosts;
}

}  // namespace

importer::ContentRegistry registry_from_options(const Options& options) {
  importer::ContentRegistry registry(options.data, log_to_user, &platform::user_storage());
  if (options.share) registry.hold(*options.share);
  return registry;
}

game::RaceConfig race_config_from_options(const Options& options,
                                          const content::ContentProvider& provider,
                                          const content::Stage& stage) {
  if (std::cmp_greater(options.players + options.opponents, sim::max_cars))
    throw UsageError("--players and --opponents: a race has at most {} cars", sim::max_cars);
  const content::Weather weather = options.weather.value_or(stage.conditions.start_weather);
  game::RaceConfig config{options.stage, options.hour, weather,
                          options.finish_weather.value_or(weather)};
  config.level = options.difficulty.value_or(config.level);
  config.race = {.laps = options.laps,
                 .contact = options.opponents > 0 || options.players == 1 || stage.route.loop,
                 .terminal_damage = !options.no_terminal_damage,
                 .seed = options.seed.value_or(0)};
  config.handling = options.handling.value_or(content::Handling::classic);
  if (options.mirror) config.race.cheats.toggle(content::Cheat::mirror);

  const std::vector<content::Listing> garage = procgen::own_cars();
  const std::string own_car = car_from_options(options, provider);
  game::Starter own{
      std::string(options.driver ? name_of(*options.driver) : "autopilot"), own_car, true,
      setup_from_options(options, provider.load_car(own_car).spec_for(config.handling), stage.tyre),
      true};
  if (!options.inputs.empty()) own.driver = "inputs";

  config.starters = {own};
  const content::Roster roster = provider.roster_for(stage.id);
  // The other drivers get the built-in cars, in their listed order.
  for (const content::Listing& car : garage) {
    const int count = static_cast<int>(config.starters.size());
    if (car.id != own_car && count < options.players + options.opponents)
      config.starters.emplace_back(game::rival_starter(count - 1, roster, car.id)).is_human =
          count < options.players;
  }
  return config;
}

std::unique_ptr<ai::Driver> make_ai_driver(const content::Stage& stage, const sim::RaceSetup& race,
                                           int car) {
  const bool in_traffic = race.contact && !race.pursuit && race.entries.size() > 1;
  return in_traffic ? ai::make_opponent(stage, race, car, ai::Level::expert)
                    : ai::make_autopilot(stage, race, car);
}

game::Race::DriverFactory driver_from_options(const Options& options) {
  const InputMode mode = options.input_mode.value_or(InputMode::analogue);
  std::vector<formats::InputRow> rows;
  if (!options.inputs.empty())
    rows = formats::read_inputs_csv(read_file(options.inputs), options.inputs);
  if (options.input_mode && rows.empty() && options.driver != DriverKind::pipe)
    throw UsageError("--input-mode needs --inputs or --driver pipe");
  if (options.branches) return ai::make_branch_autopilot;
  if (rows.empty() && !options.driver) return {};
  const bool has_gears =
      std::ranges::any_of(rows, [](const formats::InputRow& row) { return row.gear.has_value(); });
  if (options.gearbox == Gearbox::manual && options.driver != DriverKind::pipe && !has_gears)
    throw UsageError(
        "--gearbox manual needs a player, the pipe driver or a gear column to change gear");

  return [rows, mode, kind = options.driver](const content::Stage& stage,
                                             const sim::RaceSetup& race, int car) {
    if (car == 0 && !rows.empty()) return make_scripted_driver(rows, race, mode);
    if (car == 0 && kind == DriverKind::pipe) return make_pipe_driver(stage, race, mode);
    return kind == DriverKind::keys ? ai::make_keys_driver(stage, race, car)
                                    : make_ai_driver(stage, race, car);
  };
}

game::RaceSession race_session_from_options(const Options& options) {
  Options driven = options;
  if (options.inputs.empty()) driven.driver = options.driver.value_or(DriverKind::autopilot);
  const importer::ContentRegistry registry = registry_from_options(options);
  const auto stage = std::make_shared<const content::Stage>(registry.load_stage(options.stage));
  return {registry, stage, race_config_from_options(options, registry, *stage),
          driver_from_options(driven)};
}

std::string car_from_options(const Options& options, const content::ContentProvider& provider) {
  return options.car.empty() ? procgen::own_cars().front().id : provider.load_car(options.car).id;
}

ui::Settings settings_from_options(const Options& options, ui::Settings settings) {
  if (options.quality) settings.quality = static_cast<ui::QualityChoice>(*options.quality);
  settings.render_scale_percent =
      options.render_scale_percent.value_or(settings.render_scale_percent);
  if (options.size) {
    settings.width = options.size->x;
    settings.height = options.size->y;
    settings.full_screen = false;
  }
  settings.effects_percent = options.effects_percent.value_or(settings.effects_percent);
  settings.voice_percent = options.voice_percent.value_or(settings.voice_percent);
  settings.music_percent = options.music_percent.value_or(settings.music_percent);
  settings.calls = options.calls.value_or(settings.calls);
  settings.co_driver = options.co_driver.value_or(settings.co_driver);
  if (!options.voice.empty()) settings.voice = options.voice;
  if (!options.udp.empty())
    std::tie(settings.telemetry, settings.telemetry_to) = std::pair(true, options.udp);
  return settings;
}

game::LobbySettings lobby_settings_from_options(const Options& options,
                                                const content::ContentProvider& provider) {
  game::LobbySettings lobby_settings{
      .name = options.name,
      .seats = options.seats.value_or(sim::max_cars),
      .stage = provider.is_file(options.stage) ? options.stage : lower_case(options.stage),
      .stages = options.stages.value_or(game::LobbySettings().stages),
      .laps = options.laps,
      .weather = options.weather,
      .seed = options.seed.value_or(0),
      .handling = options.handling.value_or(content::Handling::classic),
      .terminal_damage = !options.no_terminal_damage};
  const content::Route route = provider.outline(lobby_settings.stage).route;
  const char* const single_race = route.loop ? "arcade" : "stage";
  lobby_settings.mode = options.mode.value_or(
      game::find_mode(game::ModeGroup::online, options.stages ? "rally" : single_race));
  if (lobby_settings.is_rally()) {
    static_cast<void>(lobby_settings.rally_legs(provider));
  } else if (options.stages) {
    throw UsageError("--stages is for --mode rally");
  }
  const std::size_t touching =
      lobby_settings.mode->has(game::ModeOption::contact) ? lobby_settings.seats : 1;
  if (const std::string why = sim::why_route_is_unsuitable(route, touching, lobby_settings.laps);
      !why.empty())
    throw UsageError("{} {}", lobby_settings.stage, why);
  return lobby_settings;
}

Address bind_address_from_options(const Options& options, net::Network& network) {
  Address address{.port = game::default_game_port};
  if (!options.address.empty()) address = network.resolve(options.address, game::default_game_port);
  address.port = options.port.value_or(address.port);
  return address;
}

std::shared_ptr<const game::Replay> load_replay(const std::string& path) {
  return std::make_shared<const game::Replay>(game::decode_replay(read_file(path), path));
}

void use_own_notes(game::RaceSource& race) {
  const game::NoteStore notes(platform::user_storage(), log_to_user);
  race.use_notes(notes.find(content::road_hash(race.stage().route)));
}

void start_mode_from_options(const Options& options, const importer::ContentRegistry& registry,
                             const std::shared_ptr<const content::Stage>& stage, bool people_drive,
                             game::Session& session) {
  const std::vector<std::shared_ptr<const game::Replay>> ghosts = load_ghosts(options, *stage);
  auto ghost = ghosts.empty() ? nullptr : ghosts.front();
  Options asked = options;
  if (!ghost && options.share && options.stage == options.share->stage_id()) {
    ghost = ghost_of_share(*options.share, stage, registry, log_to_user);
    // An option for the other handling model asks for the stage alone.
    if (ghost && options.handling && options.handling != ghost->setup.handling()) ghost = nullptr;
    if (ghost) race_as_in(ghost->setup, asked);
  }
  if (ghost) asked.handling = ghost->setup.handling();
  if (options.handling && options.handling != asked.handling)
    throw UsageError("--ghost {}: it was driven with {} handling", options.ghosts.front(),
                     name_of(*asked.handling));
  session.selection.aids = options.aids.value_or(content::Aids());
  game::RaceConfig config = race_config_from_options(asked, registry, *stage);
  if (options.difficulty && options.opponents == 0) {
    config.field =
        game::field_of(game::Rally::field - options.players, config.level, config.race.seed);
    config.field.car = game::rival_car_against(
        registry, std::array{game::Crew{.car = config.starters.front().car}}, config.handling);
    config.field.handling = config.handling;
    config.field.roster = registry.roster_for(stage->id);
  }
  config.ghost = options.opponents == 0 && config.field.rivals.empty();
  for (int player = 0; player < options.players && people_drive; ++player) {
    game::Starter& starter = config.starters[player];
    const game::Profile profile = session.profile(player);
    starter.driver = profile.name;
    if (player > 0 || !options.gearbox) starter.setup.automatic = profile.automatic;
  }
  // Loading the race now makes a wrong option fail the command, before any window opens.
  const game::RaceSession checked(registry, stage, config, ai::make_autopilot);
  session.start_mode(std::make_unique<game::TimeTrial>(std::vector{config}), ghost);
  for (std::size_t index = 1; index < ghosts.size(); ++index) session.add_ghost(ghosts[index]);
}

}  // namespace hairpin::app
