#pragma once

#include <cstddef>
#include <string_view>

namespace hairpin::formats {

/// Whether JSON text nests arrays and objects more than `max_depth` deep. Readers check this before
/// parsing, because each level costs far more memory than the byte that opens it.
[[nodiscard]] constexpr bool json_exceeds_depth(std::string_view json, int max_depth) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t index = 0; index < json.size() && depth <= max_depth; ++index) {
    const char letter = json[index];
    if (letter == '\\') ++index;
    if (letter == '"') in_string = !in_string;
    if (!in_string && (letter == '[' || letter == '{')) ++depth;
    if (!in_string && (letter == ']' || letter == '}')) --depth;
  }
  return depth > max_depth;
}

}  // namespace hairpin::formats
