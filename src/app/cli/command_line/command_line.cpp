#include <algorithm>
#include <cstdio>
#include <utility>

#include "app/cli/command_line/command_groups.h"
#include "app/cli/commands.h"
#include "core/io/files.h"
#include "import/content_registry.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_folder.h"
#include "sim/race_setup.h"

namespace hairpin::app {
namespace {

constexpr int longest_run_s = 24 * 60 * 60;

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

constexpr const char* stage_help =
    "One of `list stages`, COUNTRY@WORD, a .toml stage, a route file such as GPX, or a shared "
    "code or file";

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

void add_compare_command(const AddCommand& add_command, Options& options) {
  CLI::App& compare = add_command("compare", "Say where one run gains on another", run_compare);
  compare.add_option("A", options.file, "A replay")->required();
  compare.add_option("B", options.other_file, "A replay of the same road")->required();
  compare.add_option("-o,--output", options.output, "Draw a map and a speed trace")
      ->type_name("F.png");
  add_size_option(compare, options);
  add_data_option(compare, options);
  add_json_flag(compare, options);
  add_force_flag(compare, options);
}

/// Turns the STAGE argument, which may be a friend's code or a route file, into a stage's id.
void resolve_stage(int (*run)(const Options&), Options& options) {
  if (run == run_import) return;
  std::string& stage = options.file.empty() ? options.stage : options.file;
  if (options.file.empty() || run == run_export || run == run_preview)
    take_shared_stage(stage, options);
  if (options.share && stage.empty() && run != run_play)
    throw UsageError("this shared file has a run but no stage file, so only `play` takes it");
  const bool reversed = options.reverse || content::is_reversed(stage);
  stage = content::forward_id(stage);
  choose_route(stage, options.route());
  stage = content::with_direction(stage, reversed);
}

/// A friend's code or file needs no `play` before it.
int run_without_command(std::vector<std::string> arguments) {
  if (!names_a_share(arguments[0]))
    throw UsageError("there is no command '{}'; see `hairpin --help`", arguments[0]);
  arguments.insert(arguments.begin(), "play");
  return run_command_line(arguments);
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
    command->add_option("--players", options.players, "From 2 to 4 split the screen")
        ->check(number_from(1, 4));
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
  add_compare_command(add_command, options);
  add_import_command(add_command, options);
  add_workshop_commands(add_command, options);
  add_online_commands(add_command, options);
  add_club_commands(add_command, options);
  add_share_command(add_command, options);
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
  play.add_option("--ghost", options.ghosts,
                  "Race the ghost of a replay of this stage; it may be repeated")
      ->type_name("F.hairpin")
      ->allow_extra_args(false);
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
    return run_without_command(arguments);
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
  resolve_stage(run, options);
  const int status = run(options);
  if (std::fflush(stdout) != 0) throw Error("standard output cannot be written");
  return status;
}

}  // namespace hairpin::app
