#include "formats/script.h"

#include <fmt/ranges.h>

#include "core/error.h"
#include "core/io/files.h"
#include "formats/number_text.h"

#include "core/text.h"

namespace hairpin::formats {

std::vector<ScriptLine> read_script(std::string_view text, const std::string& file_name) {
  constexpr std::size_t max_script_bytes = 4 << 20;
  if (text.size() > max_script_bytes)
    throw Error("{}: a script may be at most {} MB", file_name, max_script_bytes >> 20);
  if (text.find('\0') != std::string_view::npos)
    throw Error("{}: this is not UTF-8 text", file_name);
  text = without_byte_order_mark(text);
  std::vector<ScriptLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = trimmed(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    if (line.empty() || line.starts_with('#')) continue;

    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const auto verb = named<ScriptLine::Verb>(lower_case(word));
    if (!verb)
      throw Error("{}, line {}: '{}' is not one of {}", file_name, number, word.substr(0, 40),
                  fmt::join(names_of<ScriptLine::Verb>, ", "));
    const std::string_view argument = trimmed(line.substr(word.size()));
    if (argument.empty() != (verb == ScriptLine::Verb::dump))
      throw Error("{}, line {}: {} {} after it", file_name, number, word,
                  argument.empty() ? "needs something" : "takes nothing");
    lines.push_back({*verb, std::string(argument), number});
  }
  return lines;
}

}  // namespace hairpin::formats
