#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/io/byte_reader.h"

// Bit-packed serialisation for replays and packets. Each integer is written as its difference from
// a prediction, in an exponential-Golomb code, so a correct prediction takes one bit. The writer
// and the reader have the same members, so one function can serialise a record in both directions.

namespace hairpin {

template <class Value>
[[nodiscard]] constexpr std::int64_t as_number(Value value) {
  if constexpr (std::is_same_v<Value, Fixed>) {
    return value.raw();
  } else {
    return static_cast<std::int64_t>(value);
  }
}

template <class Value>
[[nodiscard]] constexpr Value from_number(std::int64_t number) {
  if constexpr (std::is_same_v<Value, Fixed>) {
    return Fixed::from_raw(number);
  } else {
    return static_cast<Value>(number);
  }
}

class BitWriter {
 public:
  static constexpr bool reads = false;

  void number(auto value, [[maybe_unused]] auto low, [[maybe_unused]] auto high,
              std::int64_t prediction = 0) {
    assert(as_number(value) >= as_number(low) && as_number(value) <= as_number(high));
    const std::int64_t residual = as_number(value) - prediction;
    const std::uint64_t code = residual > 0 ? 2 * residual : 1 - 2 * residual;
    const auto width = static_cast<int>(std::bit_width(code));
    bits(0, width - 1);
    bits(code, width);
  }
  void flag(bool value) { bits(value ? 1 : 0, 1); }
  void byte(std::uint8_t value) { bits(value, 8); }
  void word(std::uint64_t value) { bits(value, 64); }
  void length(const auto& list, std::size_t min_size, std::size_t max_size, int /*bits_each*/ = 1) {
    number(list.size(), min_size, max_size);
  }
  void text(std::string_view value, std::size_t max_size) {
    value = value.substr(0, max_size);
    length(value, 0, max_size);
    for (const char letter : value) bits(static_cast<std::uint8_t>(letter), 8);
  }
  /// Writes like `text`, but byte-aligned, so that megabytes are copied quickly.
  void block(std::string_view value, std::size_t max_size) {
    length(value, 0, max_size);
    bytes_ += value;
    written_ = 8 * bytes_.size();
  }

  [[nodiscard]] const std::string& bytes() const { return bytes_; }

 private:
  void bits(std::uint64_t value, int count) {
    for (; count > 0; --count, ++written_) {
      if (written_ % 8 == 0) bytes_ += '\0';
      bytes_.back() =
          static_cast<char>(bytes_.back() | (value >> (count - 1) & 1) << (7 - written_ % 8));
    }
  }

  std::string bytes_;
  std::size_t written_ = 0;
};

/// Reads what a `BitWriter` wrote. A value out of its range throws an Error with the offset.
class BitReader {
 public:
  static constexpr bool reads = true;

  explicit BitReader(ByteReader bytes) : bytes_(std::move(bytes)) {}

  template <class Value>
  void number(Value& value, auto low, auto high, std::int64_t prediction = 0) {
    constexpr int widest_code = 40;
    int zeros = 0;
    while (bits(1) == 0) require(++zeros < widest_code, "a number is out of range");
    const auto code = static_cast<std::int64_t>(std::uint64_t{1} << zeros | bits(zeros));
    const std::int64_t found = prediction + (code % 2 == 0 ? code / 2 : -(code / 2));
    require(found >= as_number(low) && found <= as_number(high), "a number is out of range");
    value = from_number<Value>(found);
  }
  void flag(bool& value) { value = bits(1) != 0; }
  void byte(std::uint8_t& value) { value = static_cast<std::uint8_t>(bits(8)); }
  void word(std::uint64_t& value) { value = bits(64); }
  /// Accepts a length only if that many items can follow, so that it is safe to allocate.
  void length(auto& list, std::size_t min_size, std::size_t max_size, int bits_each = 1) {
    std::size_t count = 0;
    number(count, min_size, max_size);
    require(count <= (bytes_.size() * 8 - read_) / bits_each, "the data is cut short");
    list.resize(count);
  }
  void text(std::string& value, std::size_t max_size) {
    length(value, 0, max_size);
    for (char& letter : value) letter = static_cast<char>(bits(8));
  }
  void block(std::string& value, std::size_t max_size) {
    std::size_t size = 0;
    number(size, 0, max_size);
    const std::size_t start = (read_ + 7) / 8;
    value = bytes_.part(start, size).bytes();
    read_ = 8 * (start + size);
  }

  /// Returns true if only the padding of the last byte is left.
  [[nodiscard]] bool at_end() const { return bytes_.size() * 8 - read_ < 8; }

  void require(bool condition, std::string_view message) const {
    if (!condition) bytes_.fail(read_ / 8, message);
  }

 private:
  std::uint64_t bits(int count) {
    std::uint64_t value = 0;
    for (; count > 0; --count, ++read_)
      value = value << 1 | (bytes_.u8(read_ / 8) >> (7 - read_ % 8) & 1U);
    return value;
  }

  ByteReader bytes_;
  std::size_t read_ = 0;
};

/// Tells a two-way transfer function whether it was given a reader or a writer.
template <class Io>
constexpr bool is_reader = std::decay_t<Io>::reads;

}  // namespace hairpin
