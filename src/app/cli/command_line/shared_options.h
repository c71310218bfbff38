#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>
// On Windows, CLI11 includes a header that defines these as macros.
#undef far
#undef near

#include <optional>
#include <string>

#include "app/options.h"
#include "core/error.h"
#include "core/io/files.h"

// The options that several commands take.

namespace hairpin::app {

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

[[nodiscard]] CLI::Validator number_from(int lowest, int highest);
void add_data_option(CLI::App& command, Options& options);
void add_handling_options(CLI::App& app, Options& options);
void add_weather_options(CLI::App& command, Options& options);
void add_race_options(CLI::App& command, Options& options);
void add_seed_option(CLI::App& command, Options& options);
void add_difficulty_option(CLI::App& command, Options& options);
void add_driver_options(CLI::App& command, Options& options);
void add_json_flag(CLI::App& command, Options& options);
void add_force_flag(CLI::App& command, Options& options);
void add_size_option(CLI::App& command, Options& options);
void add_picture_options(CLI::App& command, Options& options);
void add_camera_options(CLI::App& command, Options& options);
void add_sound_options(CLI::App& command, Options& options);
void add_route_options(CLI::App& command, Options& options);

}  // namespace hairpin::app
