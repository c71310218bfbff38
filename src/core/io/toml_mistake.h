#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hairpin {

struct TomlMistake {
  std::size_t line = 1;
  std::string cause;
};

/// Explains a syntax error in the user's terms. `line` and `description` are the parser's.
[[nodiscard]] TomlMistake explain_toml_error(std::string_view text, std::size_t line,
                                             std::string_view description);

/// Returns the offset at which a line begins. Lines count from 1.
[[nodiscard]] std::size_t start_of_line(std::string_view text, std::size_t line);

}  // namespace hairpin
