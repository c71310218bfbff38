#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/io/toml_value.h"
#include "core/names.h"

namespace hairpin {

/// Two-way serialisation: one function describes a record, and both reads and writes it.
///
///   void transfer_medal(const TomlTransfer& io, Medal& medal) {
///     io["event"].text(medal.event);
///     io["place"].integer(medal.place, 1, 3);
///   }
///
/// An instance is a cursor at one value of a document. Reading a missing or bad value throws an
/// Error with its file and line. Keys are written in the order in which they are first named.
class TomlTransfer {
 public:
  /// How a list or a table is written. Reading accepts any layout.
  enum class Layout : std::uint8_t {
    headers,  ///< `[table]`, or `[[list]]` before each item.
    one_line,
    item_per_line,
    compact_rows,  ///< As `item_per_line`, with the closing bracket on the last item's line.
  };

  /// A cursor that reads `source`.
  explicit TomlTransfer(TomlValue source) : source_(std::move(source)) {}
  /// Calls `transfer` with a cursor that writes, and returns the document.
  [[nodiscard]] static std::string write(const std::function<void(const TomlTransfer&)>& transfer);

  [[nodiscard]] bool is_reading() const { return source_.has_value(); }
  /// The value that is being read, or null when writing.
  [[nodiscard]] const TomlValue* source() const { return source_ ? &*source_ : nullptr; }

  [[nodiscard]] TomlTransfer operator[](std::string_view key) const;
  /// Whether to transfer an optional key: `has_value` decides when writing, and the file when
  /// reading.
  [[nodiscard]] bool has(std::string_view key, bool has_value = true) const;
  /// Sets this table's layout, and returns the same cursor.
  [[nodiscard]] TomlTransfer with_layout(Layout layout) const;
  /// Writes a comment above this value. It may have several lines.
  void comment(std::string_view lines) const;
  /// When reading, throws an Error that ends with `why` unless `is_valid`.
  void check(bool is_valid, std::string_view why) const;

  void boolean(bool& value) const;
  void text(std::string& value) const;
  void number(float& value) const;
  /// Stored as 16 hexadecimal digits, because TOML's integers are signed.
  void hash(std::uint64_t& value) const;
  void integer(int& value) const;
  /// Any integer type or enumeration, stored as a number from `min` to `max`.
  template <class Integer>
  void integer(Integer& value, int min, int max) const {
    value = static_cast<Integer>(bounded_integer(static_cast<int>(value), min, max));
  }
  /// An index into `names`, stored as that name.
  void one_of(int& index, std::span<const char* const> names) const;
  template <class Enum>
  void choice(Enum& value) const {
    auto index = static_cast<int>(value);
    one_of(index, names_of<Enum>);
    value = static_cast<Enum>(index);
  }

  /// Cursors at a list's items: `count` new ones when writing, and the file's when reading.
  [[nodiscard]] std::vector<TomlTransfer> items(std::size_t count, Layout layout) const;
  /// As `items`, but the file must have exactly `count` too.
  [[nodiscard]] std::vector<TomlTransfer> exact_items(std::size_t count,
                                                      Layout layout = Layout::one_line) const;
  /// Calls `transfer_item(cursor, item)` for each item. Reading replaces `values`.
  template <class Item>
  void list(std::vector<Item>& values, const auto& transfer_item,
            Layout layout = Layout::one_line) const {
    const std::vector<TomlTransfer> cursors = items(values.size(), layout);
    if (is_reading()) values = std::vector<Item>(cursors.size());
    for (std::size_t index = 0; index < values.size(); ++index)
      std::invoke(transfer_item, cursors[index], values[index]);
  }
  /// An array of tables, `[[key]]`, which is absent from the file when it is empty.
  template <class Item>
  void optional_tables(std::string_view key, std::vector<Item>& values,
                       const auto& transfer_item) const {
    if (has(key, !values.empty())) (*this)[key].list(values, transfer_item, Layout::headers);
  }

 private:
  struct Output;
  explicit TomlTransfer(Output& output) : output_(&output) {}
  [[nodiscard]] int bounded_integer(int value, int min, int max) const;

  std::optional<TomlValue> source_;
  Output* output_ = nullptr;
};

/// Reads a record with its transfer function.
template <class Value>
[[nodiscard]] Value from_toml(const TomlValue& source,
                              void (*transfer)(const TomlTransfer&, Value&)) {
  Value value;
  transfer(TomlTransfer(source), value);
  return value;
}

/// Writes a record with its transfer function. It takes a copy, since that function may assign.
template <class Value>
[[nodiscard]] std::string to_toml(Value value, void (*transfer)(const TomlTransfer&, Value&)) {
  return TomlTransfer::write([&](const TomlTransfer& io) { transfer(io, value); });
}

}  // namespace hairpin
