#pragma once

#include <string>
#include <string_view>

namespace hairpin {

[[nodiscard]] constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Removes and returns the first code point of UTF-8 `text`, which must not be empty. Invalid bytes
/// give an arbitrary code point.
[[nodiscard]] constexpr char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  std::size_t size = 1;
  char32_t rest = 0;
  for (; lead >= 0xc0 && size < 4 && size < text.size() && (text[size] & 0xc0) == 0x80; ++size)
    rest = rest << 6 | (text[size] & 0x3f);
  text.remove_prefix(size);
  return size == 1 ? lead : (lead & (0x7fU >> size)) << (6 * (size - 1)) | rest;
}

[[nodiscard]] inline std::string utf8_of(char16_t letter) {
  const auto part = [letter](int mark, int shift) {
    return static_cast<char>(mark | (letter >> shift & 0x3f));
  };
  if (letter < 0x80) return {static_cast<char>(letter)};
  if (letter < 0x800) return {part(0xc0, 6), part(0x80, 0)};
  return {part(0xe0, 12), part(0x80, 6), part(0x80, 0)};
}

[[nodiscard]] constexpr std::size_t count_code_points(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) static_cast<void>(take_code_point(text));
  return count;
}

[[nodiscard]] constexpr std::string_view first_code_points(std::string_view text,
                                                           std::size_t count) {
  std::string_view rest = text;
  for (; count > 0 && !rest.empty(); --count) static_cast<void>(take_code_point(rest));
  return text.substr(0, text.size() - rest.size());
}

/// Turns "light-snow" into "Light snow".
[[nodiscard]] inline std::string capitalised(std::string_view name) {
  std::string words(name);
  for (char& letter : words) letter = letter == '-' || letter == '_' ? ' ' : letter;
  if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') words.front() += 'A' - 'a';
  return words;
}

}  // namespace hairpin
