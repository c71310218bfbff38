#pragma once

#include <string>
#include <vector>

#include "app/options.h"

// Each returns the program's exit status, or throws an Error.

namespace hairpin::app {

int run_game(const Options& options);
int run_play(const Options& options);
int run_drive(const Options& options);
int run_shot(const Options& options);
int run_info(const Options& options);
int run_list(const Options& options);
int run_bench(const Options& options);
int run_replay(const Options& options);
int run_verify(const Options& options);
int run_script(const Options& options);
int run_championship(const Options& options);
int run_rivals(const Options& options);
int run_compare(const Options& options);
int run_inspect(const Options& options);
int run_extract(const Options& options);
int run_check(const Options& options);
int run_import(const Options& options);
int run_export(const Options& options);
int run_preview(const Options& options);
int run_livery(const Options& options);
int run_share(const Options& options);
int run_saves(const Options& options);
int run_host(const Options& options);
int run_join(const Options& options);
int run_serve(const Options& options);
int run_organise(const Options& options);
int run_submit(const Options& options);
int run_board(const Options& options);
/// Runs `host` or `join` in a window.
int play_online(const Options& options, bool hosts);

/// Parses the arguments, which do not include the program's name, and runs the command.
int run_command_line(const std::vector<std::string>& arguments);

}  // namespace hairpin::app
