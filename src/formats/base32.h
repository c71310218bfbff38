#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Crockford's base 32, in lower case. Unlike base 64, it has no sign that a chat program would take
// for mark-up, and it survives a change of letter case.

namespace hairpin::formats {

inline constexpr std::string_view base32_letters = "0123456789abcdefghjkmnpqrstvwxyz";

/// Letters that are not in the alphabet count as the digit that they resemble, or else as 0.
[[nodiscard]] constexpr std::size_t base32_value(char letter) {
  const std::size_t value = base32_letters.find(letter == 'i' || letter == 'l' ? '1' : letter);
  return value == std::string_view::npos ? 0 : value;
}

[[nodiscard]] inline std::string to_base32(std::string_view bytes) {
  std::string text;
  std::size_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 5; count -= 5) text += base32_letters[bits >> (count - 5) & 31];
  }
  if (count > 0) text += base32_letters[bits << (5 - count) & 31];
  return text;
}

[[nodiscard]] inline std::string from_base32(std::string_view text) {
  std::string bytes;
  std::size_t bits = 0;
  int count = 0;
  for (const char letter : text) {
    bits = bits << 5 | base32_value(letter);
    for (count += 5; count >= 8; count -= 8) bytes += static_cast<char>(bits >> (count - 8) & 255);
  }
  return bytes;
}

}  // namespace hairpin::formats
