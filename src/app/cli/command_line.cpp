#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>
// On Windows, CLI11 includes a header that defines these as macros.
#undef far
#undef near

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "app/cli/commands.h"
#include "app/console.h"
#include "core/error.h"
#include "core/io/files.h"
#include "core/time_of_day.h"
#include "formats/number_text.h"
#include "formats/routes/route_file.h"
#include "import/content_registry.h"
#include "import/game_importers.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_folder.h"
#include "sim/race_setup.h"
#include "ui/settings.h"

#include "app/setup_options.h"
#include "game/modes/lobby_settings.h"

namespace hairpin::app {

namespace {

constexpr int longest_run_s = 24 * 60 * 60;

/// Adds an option that takes one of `names`. `parse` turns a name into its value, or into none.
template <class Value>
void add_choice(CLI::App& command, const std::string& flag, std::optional<Value>& choice,
                const std::string& meaning, const auto& names, auto parse) {
  const std::string choices = fmt::format("{}", fmt::join(names, ", "));
  const auto read = [&choice, flag, choices, parse](const std::string& name) {
    choice = parse(lower_case(name));
    if (!choice) throw UsageError("{} {}: choose from {}", flag, name, choices);
  };
  command.add_option_function<std::string>(flag, read, fmt::format("{}: {}", meaning, choices))
      ->type_name("NAME");
}

template <class Enum>
void add_choice(CLI::App& command, const std::string& flag, std::optional<Enum>& choice,
                const std::string& meaning) {
  add_choice(command, flag, choice, meaning, names_of<Enum>, &named<Enum>);
}

/// Parses two integers with `separator` between them.
std::optional<std::pair<int, int>> parse_pair(std::string_view text, char separator) {
  std::pair<int, int> pair;
  const char* const end = text.data() + text.size();
  const auto first = std::from_chars(text.data(), text.data() + text.size(), pair.first);
  if (first.ec != std::errc() || first.ptr == end || *first.ptr != separator) return std::nullopt;
  const auto second = std::from_chars(first.ptr + 1, end, pair.second);
  return second.ec == std::errc() && second.ptr == end ? std::optional(pair) : std::nullopt;
}

CLI::Validator number_from(int lowest, int highest) {
  return {[=](const std::string& text) {
            const auto value = formats::parse_number(text);
            return value && *value >= lowest && *value <= highest
                       ? ""
                       : fmt::format("'{}' is not a number from {} to {}", text, lowest, highest);
          },
          ""};
}

void add_data_option(CLI::App& command, Options& options) {
  command
      .add_option("--data", options.data,
                  fmt::format("A folder or disc image of your {}; it may be repeated",
                              importer::GameImporters::titles()))
      ->allow_extra_args(false)
      ->type_name("PATH");
}

void add_setup_options(CLI::App& command, Options& options) {
  add_choice(command, "--tyre", options.tyre, "The default suits the stage");
  add_choice(command, "--gearbox", options.gearbox, "Who changes gear");
  content::CarSetup& setup = options.setup;
  command
      .add_option_function<int>(
          "--gearing",
          [&setup](int set) { setup.gearing = static_cast<content::Gearing>(set - 1); },
          "1 shortest to 5 longest; the default is 3")
      ->check(number_from(1, 5));
  for (const auto& [flag, slider, meaning] :
       {std::tuple{"--suspension", &setup.suspension, "0 soft to 10 stiff"},
        {"--power-split", &setup.power_split, "0 rear to 10 front"},
        {"--brake-balance", &setup.brake_balance, "0 rear to 10 front"},
        {"--brake-power", &setup.brake_power, "0 weak to 10 strong"},
        {"--steering", &setup.steering_sensitivity, "0 slow to 10 quick"}}) {
    command
        .add_option_function<int>(
            flag, [chosen = slider](int position) { chosen->position = position; }, meaning)
        ->check(number_from(0, content::Slider::highest));
  }
}

void add_aids_option(CLI::App& command, Options& options) {
  command
      .add_option_function<std::string>(
          "--aids", [&options](const std::string& text) { options.aids = parse_aids(text); },
          "The simulation's: all, none, or some of steering,abs,traction,clutch; alone it means "
          "all")
      ->type_name("[LIST]");
}

/// `--aids` may stand alone, even before a stage or a file, whose names are more than letters.
std::vector<std::string> with_value_for_aids(std::vector<std::string> words) {
  const auto is_list = [](std::string_view word) {
    return std::ranges::all_of(lower_case(word), [](char letter) {
      return letter == ',' || (letter >= 'a' && letter <= 'z');
    });
  };
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index] == "--aids" && (index + 1 == words.size() || !is_list(words[index + 1])))
      words[index] += "=all";
  }
  return words;
}

void add_setting_options(CLI::App& command, Options& options) {
  for (const content::Setting setting : all_of<content::Setting>())
    command
        .add_option(fmt::format("--{}", name_of(setting)), options.settings[index_of(setting)],
                    fmt::format("In {}", content::unit_of(setting)))
        ->type_name("N")
        ->group("Set-up with --handling simulation");
}

void add_handling_options(CLI::App& app, Options& options) {
  for (const char* name : {"", "play", "drive", "shot", "bench", "script", "championship", "host",
                           "rivals", "check", "join"}) {
    const std::string_view which = name;
    CLI::App& command = which.empty() ? app : *app.get_subcommand(name);
    if (which != "join")
      add_choice(command, "--handling", options.handling, "The default is classic");
    if (which != "rivals" && which != "check") add_aids_option(command, options);
    if (which != "join" && which != "check")
      command.add_flag("--no-terminal-damage", options.no_terminal_damage,
                       "No crash ends the stage");
  }
}

void add_weather_options(CLI::App& command, Options& options) {
  add_choice(command, "--weather", options.weather, "The weather");
  add_choice(command, "--finish-weather", options.finish_weather,
             "What it changes to along the stage");
}

void add_race_options(CLI::App& command, Options& options) {
  add_data_option(command, options);
  command.add_option("--car", options.car, "One of `list cars`")->type_name("ID");
  const auto read_time = [&options](const std::string& text) {
    options.hour = parse_time_of_day(text);
    if (!options.hour) throw UsageError("--time {}: give the hour as HH:MM, such as 18:30", text);
  };
  command
      .add_option_function<std::string>("--time", read_time,
                                        "The time of day; the default is the stage's own")
      ->type_name("HH:MM");
  add_weather_options(command, options);
  add_setup_options(command, options);
  add_setting_options(command, options);
  command.add_option("--opponents", options.opponents, "Computer cars on the road, up to 7")
      ->check(number_from(0, sim::max_cars - 1));
  command.add_option("--laps", options.laps, "Of a circuit, up to 10")
      ->check(number_from(1, sim::max_laps));
}

void add_seed_option(CLI::App& command, Options& options) {
  command.add_option("--seed", options.seed, "Of the rivals, the weather and the road's bumps")
      ->check(number_from(0, std::numeric_limits<int>::max()));
}

void add_difficulty_option(CLI::App& command, Options& options) {
  const std::string choices =
      fmt::format("{}, or a number from 0 to {}", fmt::join(names_of<ai::Level>, ", "),
                  ai::Difficulty::highest);
  const auto read = [&options, choices](const std::string& text) {
    options.difficulty = ai::Difficulty::parse(text);
    if (!options.difficulty) throw UsageError("--difficulty {}: choose from {}", text, choices);
  };
  command
      .add_option_function<std::string>("--difficulty", read, "The computer drivers': " + choices)
      ->type_name("D");
}

void add_driver_options(CLI::App& command, Options& options) {
  add_choice(command, "--driver", options.driver, "Who drives");
  command
      .add_option("--inputs", options.inputs,
                  "Drive from a CSV of time,throttle,brake,steer,handbrake[,clutch,gear]")
      ->type_name("F.csv")
      ->excludes("--driver")
      ->check(
          [](const std::string& name) { return name.empty() ? "the file's name is empty" : ""; });
  add_choice(command, "--input-mode", options.input_mode, "How --inputs and the pipe are read");
  command
      .add_flag("--branches", options.branches, "The autopilot takes every side road that leads on")
      ->excludes("--driver")
      ->excludes("--inputs");
}

void add_json_flag(CLI::App& command, Options& options) {
  command.add_flag("--json", options.json, "Write only JSON to standard output");
}

void add_force_flag(CLI::App& command, Options& options) {
  command.add_flag("--force", options.force,
                   "Replace a stage file, or a file that another program saved or changed");
}

void add_size_option(CLI::App& command, Options& options) {
  const auto read_size = [&options](const std::string& text) {
    options.size = parse_size(text);
    if (!options.size) throw UsageError("--size {}: give it as WxH, each from 16 to 8192", text);
  };
  command
      .add_option_function<std::string>("--size", read_size, "In pixels; the default is 1280x720")
      ->type_name("WxH");
}

void add_picture_options(CLI::App& command, Options& options) {
  add_size_option(command, options);
  add_choice(command, "--quality", options.quality, "The picture's");
  const auto read_scale = [&options](const std::string& text) {
    using ui::Settings;
    const std::optional<double> percent = formats::parse_number(
        std::string_view(text).substr(0, text.size() - (text.ends_with('%') ? 1 : 0)));
    if (lower_case(text) == "auto") {
      options.render_scale_percent = Settings::automatic_render_scale;
    } else if (percent >= Settings::min_render_scale && percent <= Settings::max_render_scale) {
      options.render_scale_percent = static_cast<int>(std::lround(*percent));
    } else {
      throw UsageError("--render-scale {}: give a percentage from 25 to 200, or auto", text);
    }
  };
  command
      .add_option_function<std::string>("--render-scale", read_scale,
                                        "The world's resolution: 25 to 200 percent, or auto")
      ->type_name("N");
}

void add_camera_options(CLI::App& command, Options& options) {
  add_choice(command, "--camera", options.camera, "The view");
  command.add_option("--chase-distance", options.chase_distance_m, "In metres; the default is 6.5")
      ->check(number_from(4, 20));
  command.add_option("--chase-height", options.chase_height_m, "In metres; the default is 1.5")
      ->check(number_from(0, 10));
}

void add_sound_options(CLI::App& command, Options& options) {
  command.add_option("--voice", options.voice, "A folder of sound clips for the co-driver")
      ->type_name("FOLDER");
  add_choice(command, "--co-driver", options.co_driver, "Who reads the notes");
  add_choice(command, "--calls", options.calls, "When the co-driver calls");
  for (const auto& [flag, percent] : {std::pair{"--effects-volume", &options.effects_percent},
                                      {"--voice-volume", &options.voice_percent},
                                      {"--music-volume", &options.music_percent}})
    command.add_option(flag, *percent, "From 0 to 100")->check(number_from(0, 100));
}

void add_route_options(CLI::App& command, Options& options) {
  command
      .add_option("--track", options.track,
                  "Of a route file, by its number from 1 or its name; the default is the longest")
      ->type_name("N|NAME");
  add_choice(command, "--heights", options.heights, "A route's");
  command.add_flag("--reverse", options.reverse, "Drive it from the finish to the start");
}

/// Every loader takes a stage by its id, so the route file's options are encoded in the id.
void choose_route(std::string& stage, const importer::RouteOptions& route) {
  if (route == importer::RouteOptions()) return;
  if (!importer::ContentRegistry().is_file(stage)) {
    if (lower_case(stage).starts_with(importer::UserFolder::id_prefix))
      throw UsageError(
          "there is no stage '{}'; the id of a file in your folder includes its extension, as "
          "`hairpin list stages` shows",
          stage);
    throw UsageError("{}: --track and --heights are for route files", stage);
  }
  stage = importer::StageFileId{stage, route}.text();
}

/// Refuses an output name that is empty, or is probably the next option or meant as standard
/// output.
void check_output_names(CLI::App& app) {
  const auto check = [](const std::string& name) -> std::string {
    if (name.empty()) return "the output's name is empty";
    if (name == "-") return "give a file's name, or /dev/stdout for standard output";
    if (!name.starts_with('-')) return "";
    return fmt::format(
        "a file's name must follow, and {0} looks like an option; for a file of that name, write "
        "./{0}",
        name);
  };
  for (CLI::App* command : app.get_subcommands({})) {
    for (const char* flag : {"--output", "--record", "--telemetry", "--audio"}) {
      if (CLI::Option* option = command->get_option_no_throw(flag)) option->check(check);
    }
  }
}

using AddCommand =
    std::function<CLI::App&(const char* name, const char* purpose, int (*run)(const Options&))>;

constexpr const char* stage_help =
    "One of `list stages`, COUNTRY@WORD, a .toml stage, or a route file such as GPX";

void add_rivals_command(const AddCommand& add_command, Options& options) {
  CLI::App& rivals = add_command("rivals", "Simulate the rivals' runs of a stage", run_rivals);
  rivals.add_option("STAGE", options.stage, stage_help)->required();
  add_difficulty_option(rivals, options);
  rivals.add_option("--car", options.car, "One of `list cars`, which every rival then drives")
      ->type_name("ID");
  add_weather_options(rivals, options);
  add_seed_option(rivals, options);
  rivals.add_option("--record", options.record, "Write a replay of the fastest run")
      ->type_name("F.hairpin");
  add_data_option(rivals, options);
  add_json_flag(rivals, options);
  add_force_flag(rivals, options);
}

formats::GeoPoint parse_place(std::string_view text) {
  const std::size_t comma = text.find(',');
  const auto latitude_deg = formats::parse_number(text.substr(0, comma));
  const auto longitude_deg = formats::parse_number(text.substr(comma + 1));
  if (comma == std::string_view::npos || !latitude_deg || !longitude_deg ||
      std::abs(*latitude_deg) > 90 || std::abs(*longitude_deg) > 180)
    throw UsageError("--via {}: give each place as LAT,LON in degrees, such as 42.556,1.533", text);
  return {*latitude_deg, *longitude_deg};
}

void add_place_options(CLI::App& command, Options& options) {
  const auto has_name = [](const std::string& name) {
    return name.empty() ? "the file's name is empty" : "";
  };
  command
      .add_option("--elevation", options.elevation,
                  "SRTM .hgt, GeoTIFF or Terrarium files, or folders of them")
      ->type_name("FILE")
      ->check(has_name);
  command.add_option("--map", options.map, "An OpenStreetMap extract: .osm, .osm.gz or .pbf")
      ->type_name("FILE")
      ->check(has_name);
  command.add_flag("--fetch", options.fetch,
                   "Download the elevation and the map, unless files give them; the services are "
                   "told the route's area");
  command
      .add_option_function<std::vector<std::string>>(
          "--via",
          [&options](const std::vector<std::string>& places) {
            for (const std::string& place : places) options.via.push_back(parse_place(place));
          },
          "Instead of ROUTE, follow the map's roads through these places")
      ->type_name("LAT,LON");
}

void add_import_command(const AddCommand& add_command, Options& options) {
  CLI::App& import = add_command("import", "Make a real road into a stage file", run_import);
  import.add_option("ROUTE", options.file, formats::route_formats);
  import.add_option("-o,--output", options.output)->type_name("F.toml")->required();
  add_place_options(import, options);
  add_choice(import, "--country", options.country,
             "Whose landscape it gets; the default suits the real place, or else is france",
             content::ids_of(content::Country::rallies()), &content::Country::find);
  import.add_option("--width", options.width_m, "The road's, from 4 to 12 metres")
      ->type_name("M")
      ->check(number_from(importer::min_road_width_m, importer::max_road_width_m));
  add_choice(import, "--surface", options.surface, "The road's", importer::road_surfaces,
             [](std::string_view name) {
               return std::ranges::count(importer::road_surfaces, name) > 0
                          ? named<content::Surface>(name)
                          : std::nullopt;
             });
  import.add_option("--from", options.from_km, "Where along the road to begin")
      ->type_name("KM")
      ->check(number_from(0, 100'000));
  import.add_option("--to", options.to_km, "Where to end, at most 30 km on")
      ->type_name("KM")
      ->check(number_from(0, 100'000));
  import
      .add_option("--trim", options.trim_m,
                  "Leave out this many metres at each end, which may be someone's home")
      ->type_name("M")
      ->check(number_from(0, 100'000));
  add_json_flag(import, options);
  add_force_flag(import, options);
}

void add_workshop_commands(const AddCommand& add_command, Options& options) {
  CLI::App& to_gltf =
      add_command("export", "Write a stage, a car or a game's model as binary glTF", run_export);
  to_gltf.add_option("-o,--output", options.output)->type_name("F.glb")->required();
  CLI::App& preview =
      add_command("preview", "Write a picture of what `export` would write", run_preview);
  preview.add_option("-o,--output", options.output)->type_name("F.png")->required();
  for (const auto& [flag, point, meaning] :
       {std::tuple{"--eye", &options.eye, "Where the camera is"},
        {"--towards", &options.towards, "What it looks at"}})
    preview.add_option(flag, *point, meaning)
        ->type_name("X,Y,Z")
        ->delimiter(',')
        ->expected(3)
        ->check(number_from(-100'000, 100'000));
  add_size_option(preview, options);
  for (CLI::App* command : {&to_gltf, &preview}) {
    command->add_option("WHAT", options.file, "A stage, a car or a file")->required();
    add_data_option(*command, options);
  }
  CLI::App& livery =
      add_command("livery", "Write the template on which to paint a car's livery", run_livery);
  livery.add_option("CAR", options.file, "A car or a car file")->required();
  livery.add_option("-o,--output", options.output)->type_name("F.png")->required();
  add_json_flag(to_gltf, options);
  CLI::App& saves = add_command("saves", "Export or import all your saves as one zip", run_saves);
  saves.add_option("-o,--output", options.output, "Export them to this file")->type_name("F.zip");
  saves.add_option("--import", options.file, "Import this file")->type_name("F.zip");
  for (CLI::App* command : {&to_gltf, &preview, &livery, &saves}) add_force_flag(*command, options);
}

void add_online_commands(const AddCommand& add_command, Options& options) {
  CLI::App& host = add_command("host", "Hold a race for players on other machines", run_host);
  host.add_option("STAGE", options.stage, "Of a rally, any stage of its country");
  host.add_option("--port", options.port, "The default is 27315; 0 takes any that is free")
      ->check(number_from(0, 65'535));
  host.add_option("--bind", options.address, "The address to listen on; the default is all")
      ->type_name("ADDR");
  host.add_option("--players", options.seats,
                  "How many, up to 8; a dedicated server waits for them all")
      ->check(number_from(1, sim::max_cars));
  std::vector<std::string_view> mode_ids;
  for (const game::ModeInfo* mode : game::modes_in(game::ModeGroup::online))
    mode_ids.push_back(mode->id);
  add_choice(host, "--mode", options.mode,
             "The default is arcade on a circuit, and otherwise stage", mode_ids,
             [](std::string_view id) {
               const game::ModeInfo* mode = game::find_mode(game::ModeGroup::online, id);
               return mode == nullptr ? std::nullopt : std::optional(mode);
             });
  host.add_option("--stages", options.stages, "Of a rally, up to 10; the default is 4")
      ->check(number_from(2, game::LobbySettings::max_stages));
  host.add_option("--laps", options.laps, "Of a circuit, up to 10")
      ->check(number_from(1, sim::max_laps));
  add_choice(host, "--weather", options.weather, "The weather");
  add_seed_option(host, options);

  CLI::App& join = add_command("join", "Join a race that another machine holds", run_join);
  join.add_option("HOST", options.address, "HOST or HOST:PORT, or a room's link or code")
      ->required();
  join.add_option("--club", options.club, "The club that has the room")->type_name("URL");
  add_choice(join, "--driver", options.driver, "Who drives");
  for (CLI::App* command : {&host, &join}) {
    CLI::Option* headless =
        command->add_flag("--headless", options.headless,
                          command == &host ? "A dedicated server, with no window or sound"
                                           : "With no window; the autopilot drives");
    command->add_option("--name", options.name, command == &host ? "The game's" : "The driver's")
        ->type_name("S");
    command->add_option("--password", options.password, "That players must give")
        ->type_name("S")
        ->envname("HAIRPIN_PASSWORD");
    command->add_option("--car", options.car, "One of `list cars`")->type_name("ID");
    command
        ->add_option("--events", options.events,
                     "End after this many, or never if 0; the default is 1")
        ->check(number_from(0, 1'000'000))
        ->needs(headless);
    command->add_option("--record", options.record, "Write a replay of the last race")
        ->type_name("F.hairpin")
        ->needs(headless);
    add_data_option(*command, options);
    add_picture_options(*command, options);
    add_json_flag(*command, options);
    add_force_flag(*command, options);
  }
}

void add_club_commands(const AddCommand& add_command, Options& options) {
  constexpr int most = std::numeric_limits<int>::max();
  CLI::App& serve =
      add_command("serve", "Run a club, with leaderboards, events and rooms", run_serve);
  serve.add_option("--port", options.port, "The default is 27380; 0 takes any that is free")
      ->check(number_from(0, 65'535));
  serve.add_option("--bind", options.address, "The address to listen on; the default is 127.0.0.1")
      ->type_name("ADDR");
  serve.add_option("--name", options.name, "The club's")->type_name("S");
  serve.add_option("--page", options.page_folder, "The folder of the browser's game, to serve it")
      ->type_name("DIR");

  CLI::App& organise =
      add_command("organise", "Remove a club's run or driver, or back it up", run_organise);
  organise.add_option("--remove-run", options.removed_run, "By the number that its board shows")
      ->check(number_from(1, most));
  organise.add_option("--remove-driver", options.removed_driver, "With their runs, for good")
      ->type_name("NAME");
  organise.add_option("--backup", options.output, "Copy the database, even while the club runs")
      ->type_name("F.sqlite");
  for (CLI::App* command : {&serve, &organise})
    command->add_option("--dir", options.club_folder, "Where the club keeps its data")
        ->type_name("DIR");

  CLI::App& submit = add_command("submit", "Send a run to a club", run_submit);
  submit.add_option("FILE", options.file)->required();
  submit.add_option("--name", options.name, "The driver's; the default is the game's first driver")
      ->type_name("S");
  CLI::App& board = add_command("board", "Show a club's leaderboard of a stage", run_board);
  board.add_option("STAGE", options.stage, "One of `list stages`, or COUNTRY@WORD")->required();
  add_choice(board, "--handling", options.handling, "The default is classic");
  board.add_option("--car", options.car, "Only the class of this car")->type_name("ID");
  board.add_option("--laps", options.laps, "Of a circuit")->check(number_from(1, sim::max_laps));
  board.add_flag("--reverse", options.reverse, "From the finish to the start");
  board.add_option("--rules", options.rules, "Those of a past season")->check(number_from(1, most));
  board.add_option("--from", options.first_place, "The first of the 100 entries that are shown")
      ->check(number_from(1, most));
  for (CLI::App* command : {&submit, &board}) {
    command->add_option("--club", options.club, "The club's address")->type_name("URL")->required();
    add_json_flag(*command, options);
  }
}

}  // namespace

int run_command_line(const std::vector<std::string>& arguments) {
  Options options;
  int (*run)(const Options&) = run_game;
  CLI::App app("Hairpin, a rally game. With no command it opens the game.", "hairpin");
  app.set_version_flag("--version", "Hairpin " HAIRPIN_VERSION);
  app.require_subcommand(0, 1);
  const auto add_command = [&](const char* name, const char* purpose,
                               int (*function)(const Options&)) -> CLI::App& {
    return *app.add_subcommand(name, purpose)->callback([&run, function] { run = function; });
  };
  const auto add_stage = [&](CLI::App& command) {
    return command.add_option("STAGE", options.stage, stage_help);
  };

  CLI::App& play = add_command("play", "Go straight to the start line, in a window", run_play);
  CLI::App& drive =
      add_command("drive", "Drive a stage with no window, as fast as possible", run_drive);
  CLI::App& shot = add_command("shot", "Write a picture of the game", run_shot);
  CLI::App& info = add_command("info", "Say what a stage is", run_info);
  CLI::App& list = add_command("list", "Name the stages or the cars", run_list);
  CLI::App& bench = add_command("bench", "Measure loading, drawing and the simulation", run_bench);
  CLI::App& replay = add_command("replay", "Watch a replay, in a window", run_replay);
  CLI::App& verify = add_command(
      "verify", "Drive a replay's controls again, to check that it is valid", run_verify);
  CLI::App& script = add_command(
      "script", "Play the whole game from a file of presses, with no window", run_script);
  CLI::App& championship =
      add_command("championship", "Have a computer driver play a championship", run_championship);

  CLI::App& inspect = add_command("inspect", "Say what a file of a game holds", run_inspect);
  CLI::App& extract =
      add_command("extract", "Take the members out of an archive or a disc image", run_extract);
  CLI::App& check =
      add_command("check", "Load and drive everything in your copy of a game", run_check);
  extract.add_option("-o,--output", options.output, "It is made if need be")
      ->type_name("DIR")
      ->required();

  for (CLI::App* command : {&replay, &verify, &script, &inspect, &extract})
    command->add_option("FILE", options.file)->required();
  for (CLI::App* command : {&play, &drive, &shot, &info}) add_stage(*command)->required();
  add_stage(bench);
  bench.add_option("--frames", options.frames, "Measure only this many frames")
      ->check(number_from(1, 10000));
  for (CLI::App* command : {&play, &drive, &shot, &bench}) add_race_options(*command, options);
  for (CLI::App* command : {&play, &drive, &shot}) add_driver_options(*command, options);
  for (CLI::App* command : {&app, &play, &shot, &bench, &replay, &script})
    add_picture_options(*command, options);
  for (CLI::App* command : {&play, &shot, &bench}) add_camera_options(*command, options);
  for (CLI::App* command : {&app, &play, &drive, &shot, &bench, &script, &championship}) {
    add_seed_option(*command, options);
    add_difficulty_option(*command, options);
  }
  for (CLI::App* command : {&app, &info, &list, &replay, &verify, &script, &championship, &check})
    add_data_option(*command, options);
  for (CLI::App* command : {&play, &shot})
    command->add_option("--players", options.players, "2 splits the screen")
        ->check(number_from(1, 2));
  for (CLI::App* command : {&drive, &shot, &info, &list, &bench, &verify, &script, &championship,
                            &inspect, &extract, &check})
    add_json_flag(*command, options);
  for (CLI::App* command : {&app, &drive, &shot, &script, &extract})
    add_force_flag(*command, options);
  for (CLI::App* command : {&app, &play, &drive})
    command
        ->add_option("--udp", options.udp,
                     "Send telemetry to a dashboard or a motion rig; it may be repeated")
        ->type_name("HOST[:PORT]")
        ->allow_extra_args(false);
  add_rivals_command(add_command, options);
  add_import_command(add_command, options);
  add_workshop_commands(add_command, options);
  add_online_commands(add_command, options);
  add_club_commands(add_command, options);
  add_handling_options(app, options);
  for (const char* name :
       {"play", "drive", "shot", "rivals", "info", "bench", "host", "import", "export", "preview"})
    add_route_options(*app.get_subcommand(name), options);

  for (CLI::App* command : {&play, &drive}) add_sound_options(*command, options);
  drive.add_option("--audio", options.audio, "Write the run's sound, from the go")
      ->type_name("F.wav");
  for (const char* name : {"--voice", "--co-driver", "--calls", "--effects-volume",
                           "--voice-volume", "--music-volume"})
    drive.get_option(name)->needs("--audio");
  for (CLI::App* command : {&play, &drive, &shot})
    command->add_flag("--mirror", options.mirror, "See, hear and steer the stage in a mirror");
  add_choice(drive, "--camera", options.camera, "Where the sound is heard from");
  drive.add_option("--seconds", options.seconds, "Stop this long after the go")
      ->check(number_from(0, longest_run_s));
  drive.add_option("--telemetry", options.telemetry, "Write a row for each step")
      ->type_name("F.csv");
  drive.add_option("--record", options.record, "Write a replay")->type_name("F.hairpin");
  play.add_option("--ghost", options.ghost, "Race the ghost of a replay of this stage")
      ->type_name("F.hairpin");
  add_choice(championship, "--driver", options.driver, "Who drives");
  championship.add_option("--stages", options.stages, "Stop after this many more")
      ->check(number_from(0, 1000));
  championship.add_flag("--resume", options.resume, "Go on with the saved one");
  championship.add_option("--car", options.car, "One of `list cars`")
      ->type_name("ID")
      ->excludes("--resume");
  drive.add_option("--fps", options.fps, "Run the game's frame clock at this rate")
      ->check(number_from(1, 10'000));
  shot.add_option("-o,--output", options.output, "With several times, %d is each picture's number")
      ->type_name("F.png")
      ->required();
  shot.add_option("--at", options.at_s, "Seconds after the go; several may be parted by commas")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(number_from(-sim::countdown_cs / content::cs_per_s, 3600));

  shot.add_flag("--no-hud", options.no_hud, "Leave out the clock and the gauges");
  list.add_option("WHAT", options.listed, "stages or cars")
      ->required()
      ->check(CLI::IsMember({"stages", "cars"}));

  check_output_names(app);

  const auto is_named = [&](const CLI::App* command) { return command->check_name(arguments[0]); };
  if (!arguments.empty() && !arguments[0].starts_with('-') &&
      std::as_const(app).get_subcommands(is_named).empty()) {
    throw UsageError("there is no command '{}'; see `hairpin --help`", arguments[0]);
  }
  try {
    // CLI11 takes the words in reverse.
    std::vector<std::string> words = with_value_for_aids(arguments);
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw UsageError("{}; see `hairpin --help`", error.what());
  }
  if (run != run_import) {
    std::string& stage = options.file.empty() ? options.stage : options.file;
    const bool reversed = options.reverse || content::is_reversed(stage);
    stage = content::forward_id(stage);
    choose_route(stage, options.route());
    stage = content::with_direction(stage, reversed);
  }
  const int status = run(options);
  if (std::fflush(stdout) != 0) throw Error("standard output cannot be written");
  return status;
}

std::optional<glm::ivec2> parse_size(std::string_view text) {
  const auto size = parse_pair(lower_case(text), 'x');
  if (!size || std::min(size->first, size->second) < 16 ||
      std::max(size->first, size->second) > 8192)
    return std::nullopt;
  return glm::ivec2(size->first, size->second);
}

}  // namespace hairpin::app
