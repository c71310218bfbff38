#pragma once

#include <functional>

#include "app/cli/command_line/shared_options.h"

namespace hairpin::app {

using AddCommand =
    std::function<CLI::App&(const char* name, const char* purpose, int (*run)(const Options&))>;

void add_import_command(const AddCommand& add_command, Options& options);
void add_workshop_commands(const AddCommand& add_command, Options& options);
void add_online_commands(const AddCommand& add_command, Options& options);
void add_club_commands(const AddCommand& add_command, Options& options);

}  // namespace hairpin::app
