#include <limits>

#include "app/cli/command_line/command_groups.h"
#include "app/cli/commands.h"
#include "game/modes/lobby_settings.h"
#include "sim/race_setup.h"

namespace hairpin::app {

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

}  // namespace hairpin::app
