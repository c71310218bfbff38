#include "app/cli/command_line/shared_options.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <tuple>
#include <utility>

#include "app/setup_options.h"
#include "core/io/files.h"
#include "core/time_of_day.h"
#include "formats/number_text.h"
#include "import/game_importers.h"
#include "sim/race_setup.h"
#include "ui/settings.h"

namespace hairpin::app {
namespace {

/// Parses two integers with `separator` between them.
std::optional<std::pair<int, int>> parse_pair(std::string_view text, char separator) {
  std::pair<int, int> pair;
  const char* const end = text.data() + text.size();
  const auto first = std::from_chars(text.data(), text.data() + text.size(), pair.first);
  if (first.ec != std::errc() || first.ptr == end || *first.ptr != separator) return std::nullopt;
  const auto second = std::from_chars(first.ptr + 1, end, pair.second);
  return second.ec == std::errc() && second.ptr == end ? std::optional(pair) : std::nullopt;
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

void add_setting_options(CLI::App& command, Options& options) {
  for (const content::Setting setting : all_of<content::Setting>())
    command
        .add_option(fmt::format("--{}", name_of(setting)), options.settings[index_of(setting)],
                    fmt::format("In {}", content::unit_of(setting)))
        ->type_name("N")
        ->group("Set-up with --handling simulation");
}

}  // namespace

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

std::optional<glm::ivec2> parse_size(std::string_view text) {
  const auto size = parse_pair(lower_case(text), 'x');
  if (!size || std::min(size->first, size->second) < 16 ||
      std::max(size->first, size->second) > 8192)
    return std::nullopt;
  return glm::ivec2(size->first, size->second);
}

}  // namespace hairpin::app
