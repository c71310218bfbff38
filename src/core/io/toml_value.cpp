#include "core/io/toml_value.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <sstream>

#include "core/error.h"
#include "core/io/assets.h"
#include "core/io/files.h"
#include "core/io/toml_mistake.h"
#include "core/math/to_fixed.h"
#include "core/spelling.h"
#include "core/text.h"
#include "core/time_of_day.h"

namespace hairpin {

struct TomlValue::Node {
  std::shared_ptr<const toml::table> root;  // This keeps `value` alive.
  const toml::node* value;
  std::string key;
};

namespace {

struct SyntaxError : Error {
  SyntaxError(std::string_view file_name, const TomlMistake& mistake)
      : Error("{}, line {}: {}", file_name, mistake.line, mistake.cause), line(mistake.line) {}

  std::size_t line;
};

/// Replaces a line with spaces. Returns false if it was blank already.
bool blank_line(std::string& text, std::size_t line) {
  const std::size_t start = start_of_line(text, line);
  const std::size_t end = std::min(text.find('\n', start), text.size());
  if (text.find_first_not_of(' ', start) >= end) return false;
  text.replace(start, end - start, end - start, ' ');
  return true;
}

/// The parser counts columns in code points, and does not count a byte-order mark.
std::size_t offset_of_position(std::string_view text, toml::source_position position) {
  const std::string_view line = position.line == 1
                                    ? without_byte_order_mark(text)
                                    : text.substr(start_of_line(text, position.line));
  return text.size() - line.size() + first_code_points(line, position.column - 1).size();
}

}  // namespace

TomlValue TomlValue::parse(std::string_view text, std::string_view file_name) {
  try {
    const auto root = std::make_shared<const toml::table>(toml::parse(text, file_name));
    return TomlValue(std::make_shared<const Node>(Node{root, root.get(), "the file"}));
  } catch (const toml::parse_error& error) {
    throw SyntaxError(file_name,
                      explain_toml_error(text, error.source().begin.line, error.description()));
  }
}

TomlValue TomlValue::parse_leniently(std::string_view text, std::string_view file_name,
                                     const LogSink& complain) {
  return parse(blank_bad_lines(text, file_name, complain), file_name);
}

std::string TomlValue::blank_bad_lines(std::string_view text, std::string_view file_name,
                                       const LogSink& complain) {
  constexpr std::size_t max_bad_lines = 8;
  std::vector<std::string> complaints;
  for (std::string rest(text);;) {
    try {
      static_cast<void>(parse(rest, file_name));
      std::ranges::for_each(complaints, complain);
      return rest;
    } catch (const SyntaxError& error) {
      complaints.emplace_back(error.what());
      if (complaints.size() > max_bad_lines || !blank_line(rest, error.line))
        throw Error("{}", complaints.front());
    }
  }
}

std::string TomlValue::quoted(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(std::string(text)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

bool TomlValue::is_list() const { return node_->value->is_array(); }
bool TomlValue::is_text() const { return node_->value->is_string(); }
bool TomlValue::is_table() const { return node_->value->is_table(); }

std::string_view TomlValue::source_in(std::string_view parsed) const {
  const toml::source_region& source = node_->value->source();
  const std::size_t begin = offset_of_position(parsed, source.begin);
  return parsed.substr(begin, offset_of_position(parsed, source.end) - begin);
}

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
  std::optional<TomlValue> found;
  for (const std::string& each : keys()) {
    if (lower_case(each) != key) continue;
    if (found) (*this)[each].fail("is there twice");
    found = (*this)[each];
  }
  return found;
}

void TomlValue::allow_only(std::span<const std::string_view> known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::count(known, lower_case(key)) > 0) continue;
    const std::optional<std::string_view> meant = closest_word(lower_case(key), known);
    (*this)[key].fail(meant ? fmt::format("is not known; did you mean '{}'?", *meant)
                            : fmt::format("is not one of {}", fmt::join(known, ", ")));
  }
}

Fixed TomlValue::hour() const {
  std::optional<Fixed> hour;
  if (const auto time = node_->value->value<toml::time>())
    hour = Fixed::ratio(time->hour * 60 + time->minute, 60);
  if (node_->value->is_number()) hour = fixed();
  if (is_text()) hour = parse_time_of_day(text());
  if (!hour || *hour < 0_fx || *hour > 24_fx) fail("must be a time of day, such as \"18:30\"");
  return *hour;
}

int TomlValue::day() const {
  constexpr const char* why = "must be a date, such as 2027-01-31";
  std::optional<toml::date> date = node_->value->value<toml::date>();
  try {
    if (is_text()) date = toml::parse("date = " + text())["date"].value<toml::date>();
  } catch (const toml::parse_error&) {
    fail(why);
  }
  if (!date) fail(why);
  const std::chrono::sys_days day = std::chrono::year(date->year) / date->month / date->day;
  return static_cast<int>(day.time_since_epoch().count());
}

void TomlValue::fail_within(std::size_t offset, std::string_view why) const {
  const std::string whole = text();
  const toml::source_region& source = node_->value->source();
  // Lines are counted from the end, because TOML drops a line break after the opening quotes.
  const auto later_lines = static_cast<std::uint32_t>(
      std::ranges::count(whole.substr(std::min(offset, whole.size())), '\n'));
  throw Error("{}, line {}: {}", *node_->root->source().path,
              source.end.line - std::min(later_lines, source.end.line - source.begin.line), why);
}

TomlValue TomlValue::from_asset(std::string_view name) {
  // A thread_local cache would need no lock, but MinGW frees it before it runs its destructor.
  static std::mutex mutex;
  static std::map<std::string, TomlValue, std::less<>> parsed;
  const std::scoped_lock lock(mutex);
  if (const auto found = parsed.find(name); found != parsed.end()) return found->second;
  return parsed.emplace(name, parse(find_asset(name).bytes, fmt::format("assets/{}", name)))
      .first->second;
}

bool TomlValue::has(std::string_view key) const {
  return node_->value->is_table() && node_->value->as_table()->contains(key);
}

TomlValue TomlValue::operator[](std::string_view key) const {
  if (!has(key)) fail(fmt::format("has no '{}'", key));
  return TomlValue(std::make_shared<const Node>(
      Node{node_->root, node_->value->as_table()->get(key), fmt::format("'{}'", key)}));
}

std::vector<std::string> TomlValue::keys() const {
  const toml::table* table = node_->value->as_table();
  if (table == nullptr) fail("must be a [section] with keys under it");
  std::vector<std::string> keys;
  for (const auto& [key, value] : *table) keys.emplace_back(key.str());
  std::ranges::stable_sort(keys, [table](const std::string& a, const std::string& b) {
    return table->get(a)->source().begin < table->get(b)->source().begin;
  });
  return keys;
}

TomlValue TomlValue::overlaid(const TomlValue& changes) const {
  const auto merged = std::make_shared<toml::table>(*node_->value->as_table());
  for (const std::string& key : changes.keys()) {
    const toml::node& change = *changes[key].node_->value;
    toml::table* section = (*merged)[key].as_table();
    if (section == nullptr || !change.is_table()) {
      merged->insert_or_assign(key, change);
      continue;
    }
    for (const auto& [name, value] : *change.as_table()) section->insert_or_assign(name, value);
  }
  // Copies have no source positions, so the text is parsed again to give errors a line.
  std::ostringstream text;
  text << *merged;
  return parse(text.str(), fmt::format("{}, with {}", *node_->root->source().path,
                                       *changes.node_->root->source().path));
}

std::vector<TomlValue> TomlValue::items() const {
  if (!node_->value->is_array()) fail("must be a list");
  std::vector<TomlValue> items;
  for (const toml::node& item : *node_->value->as_array()) {
    items.push_back(TomlValue(std::make_shared<const Node>(Node{node_->root, &item, node_->key})));
  }
  return items;
}

std::vector<TomlValue> TomlValue::items(std::size_t count) const {
  std::vector<TomlValue> all = items();
  if (all.size() != count) fail(fmt::format("must be a list of {}", count));
  return all;
}

Fixed TomlValue::fixed() const {
  const auto value = node_->value->value<double>();
  if (!value || !(std::abs(*value) < to_double(Fixed::largest()))) {
    fail("must be a number within ±32767");
  }
  return to_fixed(*value);
}

float TomlValue::number() const {
  const auto value = node_->value->value<float>();
  if (!value || !std::isfinite(*value)) fail("must be a number");
  return *value;
}

int TomlValue::integer() const {
  const auto value = node_->value->is_number() ? node_->value->value<int>() : std::nullopt;
  if (!value) fail("must be a whole number");
  return *value;
}

int TomlValue::integer(int low, int high) const {
  const auto value = node_->value->is_number() ? node_->value->value<int>() : std::nullopt;
  if (!value || *value < low || *value > high)
    fail(fmt::format("must be a whole number from {} to {}", low, high));
  return *value;
}

std::size_t TomlValue::one_of(std::span<const char* const> names) const {
  std::string name = lower_case(node_->value->value_or(std::string_view()));
  std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail(fmt::format("must be one of \"{}\"", fmt::join(names, "\", \"")));
  return found - names.begin();
}

bool TomlValue::boolean() const {
  if (!node_->value->is_boolean()) fail("must be true or false");
  return node_->value->as_boolean()->get();
}

std::string TomlValue::text() const {
  if (!node_->value->is_string()) fail("must be text in quotes");
  return node_->value->as_string()->get();
}

std::uint64_t TomlValue::hash() const {
  const std::string digits = text();
  std::uint64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [read_to, problem] = std::from_chars(digits.data(), end, value, 16);
  if (problem != std::errc() || read_to != end) fail("is not a hexadecimal number");
  return value;
}

Rgba TomlValue::colour() const {
  std::string hex = text();
  if (hex.size() == std::string_view("#rrggbb").size()) hex += "ff";
  std::uint32_t value = 0;
  const char* end = hex.data() + hex.size();
  if (hex.size() != std::string_view("#rrggbbaa").size() || hex.front() != '#' ||
      std::from_chars(hex.data() + 1, end, value, 16).ptr != end) {
    fail("must be a colour such as \"#ff8000\"");
  }
  const auto byte = [value](int shift) { return static_cast<std::uint8_t>(value >> shift); };
  return {byte(24), byte(16), byte(8), byte(0)};
}

void TomlValue::fail(std::string_view why) const {
  throw Error("{}, line {}: {} {}", *node_->root->source().path, node_->value->source().begin.line,
              node_->key, why);
}

}  // namespace hairpin
