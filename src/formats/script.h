#pragma once

#include <string>
#include <vector>

#include "core/names.h"

namespace hairpin::formats {

/// One line of a script that plays the game.
struct ScriptLine {
  enum class Verb : std::uint8_t {
    key,
    hold,
    release,
    pad,
    text,
    click,
    choose,
    wait,
    until,
    autopilot,
    size,
    shot,
    dump
  };
  Verb verb = Verb::dump;
  std::string argument;
  int number = 0;
};
constexpr auto enum_names(ScriptLine::Verb /*tag*/) {
  return std::array{"key",  "hold",  "release",   "pad",  "text", "click", "choose",
                    "wait", "until", "autopilot", "size", "shot", "dump"};
}

/// Skips empty lines and those that begin with #. On failure, throws an Error with the file and
/// line.
[[nodiscard]] std::vector<ScriptLine> read_script(std::string_view text,
                                                  const std::string& file_name);

}  // namespace hairpin::formats
