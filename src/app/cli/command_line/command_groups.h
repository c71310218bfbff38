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
void add_share_command(const AddCommand& add_command, Options& options);

/// Returns whether a word is a code, a link with one, or the path of a shared file.
[[nodiscard]] bool names_a_share(const std::string& word);
/// If `stage` is such a word, this reads it into the options, and leaves the id of its stage.
void take_shared_stage(std::string& stage, Options& options);

}  // namespace hairpin::app
