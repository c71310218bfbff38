#include "core/io/toml_mistake.h"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "core/io/files.h"
#include "core/text.h"

namespace hairpin {
namespace {

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::string_view toml_line(std::string_view text, std::size_t line) {
  const std::string_view rest = without_byte_order_mark(text.substr(start_of_line(text, line)));
  return without_blanks(rest.substr(0, rest.find('\n')));
}

/// The parser decodes ahead of where it reads, so its own line may be too early.
std::optional<std::size_t> line_of_invalid_utf8(std::string_view text) {
  for (std::size_t line = 1; !text.empty();) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t size = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const std::size_t before = text.size();
    if (take_code_point(text) == '\n') ++line;
    if (before - text.size() != size) return line;
  }
  return std::nullopt;
}

/// The parser may have moved past a repeated header before it notices.
std::size_t line_of_header(std::string_view text, std::size_t line, std::string_view description) {
  const std::size_t quote = description.find('\'');
  const std::string_view name = description.substr(quote + 1, description.rfind('\'') - quote - 1);
  const auto is_header = [&](std::size_t at) {
    return toml_line(text, at).starts_with('[') && mentions_any(toml_line(text, at), {name});
  };
  return line > 1 && !is_header(line) && is_header(line - 1) ? line - 1 : line;
}

std::optional<std::string_view> cause_in_characters(std::string_view line) {
  const std::string_view unquoted = line.substr(0, line.find_first_of("\"'#"));
  if (mentions_any(line, {"\r"}))
    return "the lines end as on an old Mac; save the file with Unix or Windows line endings";
  if (line.starts_with("```") || line.starts_with("~~~"))
    return "this line is a Markdown fence, copied with the example; delete it";
  if (mentions_any(unquoted, {"\u00a0", "\u202f", "\u200b", "\u3000"}) || line.ends_with("\u00a0"))
    return "it has a no-break or invisible space, as copied text often does; type plain spaces";
  if (mentions_any(std::ranges::count(line, '"') == 1 ? line : unquoted,
                   {"\u201c", "\u201d", "\u201e", "\u2018", "\u2019", "\u00ab"}))
    return R"(its quotes are curly; type straight ones, as in "text")";
  return std::nullopt;
}

std::string_view cause_in_bare_value(std::string_view value) {
  value = without_blanks(value.substr(0, value.find('#')));
  const std::string word = lower_case(value);
  if (value.empty()) return R"(there is no value after "="; a colour goes between "quotes")";
  for (const std::string_view truth : {"true", "false", "yes", "no", "on", "off"}) {
    if (word == truth) return "write true or false, in small letters";
  }
  const std::size_t digits = std::min(value.find_first_not_of("+-0123456789.,"), value.size());
  const std::string_view unit = without_blanks(value.substr(digits));
  if (digits > 0 && unit.empty())
    return "a number is written as 7 or 0.5, with no comma and no extra zero in front";
  if (digits > 0 && unit.find_first_of(" :,0123456789") == std::string_view::npos)
    return "write the number alone, with no % sign or unit";
  return R"(text goes between "quotes")";
}

constexpr std::string_view toml_list_cause =
    R"(a list is written as [1, 2] or ["a", "b"], with commas and a closing bracket)";

std::string_view cause_in_value(std::string_view value) {
  if (value.starts_with('[')) return toml_list_cause;
  if (value.starts_with('{')) return "a group is written on one line, as { a = 1, b = 2 }";
  if (!value.starts_with('"') && !value.starts_with('\'')) return cause_in_bare_value(value);
  const auto quotes = std::ranges::count(value, value.front());
  if (quotes == 1) return R"(a quote is left open; text of several lines goes between """ and """)";
  if (quotes == 2) return "something follows the closing quote; give each key a line of its own";
  return value.starts_with('\'')
             ? R"(an apostrophe ends text that is in single quotes; use "double quotes")"
             : R"(a quote inside the text ends it; write that quote as \")";
}

std::string_view cause_in_line(std::string_view line, std::string_view description) {
  if (mentions_any(description, {"escape sequence", "unicode scalar"}))
    return R"(a \ in quotes has a special meaning; write / in a path, or \\)";
  if (mentions_any(description, {"string"}) && mentions_any(description, {"end-of-file"}))
    return R"(a quote is left open; text of several lines goes between """ and """)";
  if (const auto cause = cause_in_characters(line)) return *cause;
  if (mentions_any(description, {"parsing array"})) return toml_list_cause;
  if (mentions_any(description, {"table header"}))
    return "a section's name stands alone on its line, as in [sound]";
  const std::size_t sign = line.find_first_of("=:");
  const std::string_view key = without_blanks(line.substr(0, sign));
  const bool is_key = !key.empty() && key.find_first_of(" ,;/") == std::string_view::npos;
  if (line.starts_with("//") || line.starts_with(';')) return "a comment begins with #";
  if (sign == std::string_view::npos && !mentions_any(description, {"key", "root table"}))
    return toml_list_cause;
  if (sign == std::string_view::npos || (!is_key && line[sign] == ':'))
    return R"(each line needs a key and "=" before its value, as in notes = "100 L4 80")";
  if (line[sign] == ':') return R"(write "=" after a key, not ":", as in key = "text")";
  if (!is_key) return R"(a key is one word before "=", with _ in place of a space)";
  return cause_in_value(without_blanks(line.substr(sign + 1)));
}

}  // namespace

std::size_t start_of_line(std::string_view text, std::size_t line) {
  std::size_t start = 0;
  for (; line > 1 && start < text.size(); --line)
    start = std::min(text.find('\n', start), text.size() - 1) + 1;
  return start;
}

TomlMistake explain_toml_error(std::string_view text, std::size_t line,
                               std::string_view description) {
  if (mentions_any(lower_case(description), {"utf-8"}))
    return {line_of_invalid_utf8(text).value_or(line),
            "the file is not UTF-8 text; save it as UTF-8"};
  if (!mentions_any(description, {"cannot redefine", "cannot insert"}))
    return {line, std::string(cause_in_line(toml_line(text, line), description))};
  if (mentions_any(description, {"table header"}))
    return {line_of_header(text, line, description),
            "this section is there twice; put its keys under the first one"};
  const std::string_view pair = toml_line(text, line);
  return {line, fmt::format("'{}' is there twice",
                            first_code_points(without_blanks(pair.substr(0, pair.find('='))), 40))};
}

}  // namespace hairpin
