#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/math/fixed.h"
#include "core/names.h"
#include "core/rgba.h"

namespace hairpin {

/// A value in a TOML file. A missing key or a wrong type throws an Error with the file and line.
/// This wrapper also confines toml++, which is slow to compile, to the source file.
class TomlValue {
 public:
  [[nodiscard]] static TomlValue parse(std::string_view text, std::string_view file_name);
  [[nodiscard]] static TomlValue from_asset(std::string_view name);

  /// Parses a file that a person edits. Each invalid line is reported to `complain` and skipped.
  /// Only a file with many invalid lines is rejected.
  [[nodiscard]] static TomlValue parse_leniently(std::string_view text, std::string_view file_name,
                                                 const LogSink& complain);
  /// Returns `text` with spaces in place of the lines that `parse_leniently` leaves out.
  [[nodiscard]] static std::string blank_bad_lines(std::string_view text,
                                                   std::string_view file_name,
                                                   const LogSink& complain);
  /// Quotes and escapes any text as a TOML string.
  [[nodiscard]] static std::string quoted(std::string_view text);

  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_table() const;
  /// Returns the source of this value, or of this table's header. `parsed` is the text that was
  /// parsed.
  [[nodiscard]] std::string_view source_in(std::string_view parsed) const;
  /// Looks a key up regardless of its case in the file. `key` must be in lower case.
  [[nodiscard]] std::optional<TomlValue> find(std::string_view key) const;
  /// Fails on any key that is not in `known`, and suggests the closest known key.
  void allow_only(std::span<const std::string_view> known) const;
  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] TomlValue operator[](std::string_view key) const;
  /// Returns a table's keys, in the file's order.
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] std::vector<TomlValue> items() const;
  /// Returns the items of the list `key`, or none if the key is missing.
  [[nodiscard]] std::vector<TomlValue> items_of(std::string_view key) const {
    return has(key) ? (*this)[key].items() : std::vector<TomlValue>();
  }
  /// Returns the items of a list that must have exactly `count`.
  [[nodiscard]] std::vector<TomlValue> items(std::size_t count) const;

  /// Returns this table with the values of `changes`. A section that both have is merged key by
  /// key, and anything deeper is replaced whole. The order of the keys is not kept.
  [[nodiscard]] TomlValue overlaid(const TomlValue& changes) const;

  [[nodiscard]] Fixed fixed() const;
  [[nodiscard]] float number() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  /// Reads a string of 16 hexadecimal digits, because a TOML integer is one bit too short.
  [[nodiscard]] std::uint64_t hash() const;
  /// Reads 18:30:00, "18:30" or 18.5.
  [[nodiscard]] Fixed hour() const;
  /// Reads 2027-01-31, with or without quotes, as the days since 1970.
  [[nodiscard]] int day() const;
  /// Reads "#rrggbb" or "#rrggbbaa".
  [[nodiscard]] Rgba colour() const;

  template <class Enum>
  [[nodiscard]] Enum choice() const {
    return static_cast<Enum>(one_of(names_of<Enum>));
  }
  /// Returns the value's index in `names`, ignoring case.
  [[nodiscard]] std::size_t one_of(std::span<const char* const> names) const;

  [[noreturn]] void fail(std::string_view why) const;
  /// Like `fail` for a string, but reports the line that holds the string's byte `offset`.
  [[noreturn]] void fail_within(std::size_t offset, std::string_view why) const;

 private:
  struct Node;
  explicit TomlValue(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

  std::shared_ptr<const Node> node_;
};

}  // namespace hairpin
