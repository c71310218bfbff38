#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.h"
#include "core/math/fixed.h"

namespace hairpin {

/// Reads little-endian fields from untrusted bytes, which it borrows. Anything out of range throws
/// an Error such as "fra02hi.bfl, member fra02.hpc, offset 20: the data is cut short".
class ByteReader {
 public:
  /// `source` names the data in error messages.
  ByteReader(std::string_view bytes, std::string source)
      : bytes_(bytes), source_(std::make_shared<const std::string>(std::move(source))) {}

  [[nodiscard]] std::size_t size() const { return bytes_.size(); }
  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  [[nodiscard]] const std::string& source() const { return *source_; }

  /// Returns a reader for a subrange, whose offsets start from 0.
  [[nodiscard]] ByteReader part(std::uint64_t offset, std::uint64_t size) const {
    if (offset > bytes_.size() || size > bytes_.size() - offset)
      fail(offset, "the data is cut short");
    ByteReader part = *this;
    part.bytes_ = bytes_.substr(offset, size);
    part.base_ += offset;
    return part;
  }

  /// Calls `read` on each whole record of `record_size` bytes, and returns the results.
  [[nodiscard]] auto records(std::size_t record_size, auto read) const {
    std::vector<decltype(read(*this))> all;
    all.reserve(size() / record_size);
    for (std::size_t offset = 0; offset + record_size <= size(); offset += record_size)
      all.push_back(read(part(offset, record_size)));
    return all;
  }

  [[nodiscard]] std::uint8_t u8(std::uint64_t offset) const { return read_unsigned(offset, 1); }
  [[nodiscard]] std::uint16_t u16(std::uint64_t offset) const { return read_unsigned(offset, 2); }
  [[nodiscard]] std::uint32_t u32(std::uint64_t offset) const { return read_unsigned(offset, 4); }
  [[nodiscard]] std::int32_t i32(std::uint64_t offset) const {
    return static_cast<std::int32_t>(u32(offset));
  }
  [[nodiscard]] float f32(std::uint64_t offset) const {
    const auto value = std::bit_cast<float>(u32(offset));
    if (!std::isfinite(value)) fail(offset, "a number is not finite");
    return value;
  }
  /// Reads a 16.16 number, which must lie within ±`bound`.
  [[nodiscard]] Fixed fixed(std::uint64_t offset, Fixed bound = 16'000_fx) const {
    const Fixed value = Fixed::from_raw(i32(offset));
    if (value > bound || value < -bound) fail(offset, "a number is out of range");
    return value;
  }
  /// Reads `size` bytes of text, and stops at the first NUL if there is one.
  [[nodiscard]] std::string_view text(std::uint64_t offset, std::uint64_t size) const {
    const std::string_view field = part(offset, size).bytes_;
    return field.substr(0, field.find('\0'));
  }

  [[noreturn]] void fail(std::uint64_t offset, std::string_view why) const {
    throw Error("{}, offset {}: {}", *source_, base_ + offset, why);
  }

 private:
  [[nodiscard]] std::uint32_t read_unsigned(std::uint64_t offset, std::size_t size) const {
    if (offset > bytes_.size() || size > bytes_.size() - offset)
      fail(offset, "the data is cut short");
    std::uint32_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<std::uint8_t>(bytes_[offset + size]);
    return value;
  }

  std::string_view bytes_;
  std::shared_ptr<const std::string> source_;
  std::uint64_t base_ = 0;
};

}  // namespace hairpin
