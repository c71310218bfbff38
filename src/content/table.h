#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "core/fixed.h"
#include "core/image.h"
#include "core/names.h"

namespace hairpin {

/// A value in a TOML file. Asking for what is not there throws an Error with the file and line.
/// It also keeps toml++, which is slow to compile, in one source file.
class Table {
 public:
  [[nodiscard]] static Table parse(std::string_view text, std::string_view file_name);
  [[nodiscard]] static Table from_asset(std::string_view name);

  /// For a file that a person edits: a line that is not TOML is passed to `complain` and left out.
  /// Only a file with many such lines is refused.
  [[nodiscard]] static Table parse_leniently(std::string_view text, std::string_view file_name,
                                             const Tell& complain);
  /// `text` with spaces in place of the lines that `parse_leniently` leaves out.
  [[nodiscard]] static std::string blank_bad_lines(std::string_view text,
                                                   std::string_view file_name,
                                                   const Tell& complain);
  /// Any text as a TOML string.
  [[nodiscard]] static std::string quoted(std::string_view text);

  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_table() const;
  /// The part of `parsed`, the text that was parsed, that holds this value or this table's header.
  [[nodiscard]] std::string_view source_in(std::string_view parsed) const;
  /// The value of `key`, which is in lower case, however the file has it.
  [[nodiscard]] std::optional<Table> find(std::string_view key) const;
  /// Fails on any key that is none of `known`, and says which it may be a slip for.
  void allow_only(std::span<const std::string_view> known) const;
  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] Table operator[](std::string_view key) const;
  /// A table's keys, in the file's order.
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] std::vector<Table> items() const;
  /// The items of the list `key`; none if it is not there.
  [[nodiscard]] std::vector<Table> items_of(std::string_view key) const {
    return has(key) ? (*this)[key].items() : std::vector<Table>();
  }
  /// The items of a list that must have exactly `count`.
  [[nodiscard]] std::vector<Table> items(std::size_t count) const;

  [[nodiscard]] Fixed fixed() const;
  [[nodiscard]] float number() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  /// From 16 hexadecimal digits in a string: a TOML number is a bit too short.
  [[nodiscard]] std::uint64_t hash() const;
  /// From 18:30:00, "18:30" or 18.5.
  [[nodiscard]] Fixed hour() const;
  /// From "#rrggbb" or "#rrggbbaa".
  [[nodiscard]] Rgba colour() const;

  template <class Enum>
  [[nodiscard]] Enum choice() const {
    return static_cast<Enum>(one_of(names_of<Enum>));
  }
  /// Which of `names` it is, in any letter case.
  [[nodiscard]] std::size_t one_of(std::span<const char* const> names) const;

  [[noreturn]] void fail(std::string_view why) const;
  /// The same for a text, with the line on which its byte `offset` stands.
  [[noreturn]] void fail_within(std::size_t offset, std::string_view why) const;

 private:
  struct Node;
  explicit Table(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

  std::shared_ptr<const Node> node_;
};

}  // namespace hairpin
