#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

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

  [[nodiscard]] bool has(std::string_view key) const;
  [[nodiscard]] Table operator[](std::string_view key) const;
  /// A table's keys, in the file's order.
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] std::vector<Table> items() const;
  /// The items of a list that must have exactly `count`.
  [[nodiscard]] std::vector<Table> items(std::size_t count) const;

  [[nodiscard]] Fixed fixed() const;
  [[nodiscard]] float number() const;
  [[nodiscard]] int integer() const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  /// From "#rrggbb" or "#rrggbbaa".
  [[nodiscard]] Rgba colour() const;

  template <class Enum>
  [[nodiscard]] Enum choice() const {
    const auto value = named<Enum>(text());
    if (!value) fail("is not one of the choices");
    return *value;
  }

  [[noreturn]] void fail(std::string_view why) const;

 private:
  struct Node;
  explicit Table(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

  std::shared_ptr<const Node> node_;
};

}  // namespace hairpin
