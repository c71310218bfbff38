#pragma once

#include <string>
#include <string_view>

#include "core/text.h"

namespace hairpin {

/// Turns any title into a file's name, without an extension, that is safe on every system. It has
/// only lower-case ASCII letters, digits and hyphens, and is never empty.
[[nodiscard]] inline std::string safe_file_stem(std::string_view title) {
  constexpr std::size_t max_letters = 40;
  std::string stem;
  for (std::string_view rest = first_code_points(title, max_letters); !rest.empty();) {
    // These are the letters from U+00C0 to U+00DF without their accents. The small ones follow.
    constexpr std::string_view unaccented = "aaaaaaaceeeeiiiidnooooo-ouuuuyts";
    const char32_t code = take_code_point(rest);
    char letter = code >= 0xc0 && code < 0xff ? unaccented[code % unaccented.size()] : '-';
    if (code < 0x80)
      letter = static_cast<char>(code >= 'A' && code <= 'Z' ? code + 'a' - 'A' : code);
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (is_plain || (!stem.empty() && stem.back() != '-')) stem += is_plain ? letter : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  // Windows keeps names such as "con" and "com1" for devices.
  const bool is_device =
      stem == "con" || stem == "prn" || stem == "aux" || stem == "nul" ||
      (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] <= '9');
  if (stem.empty() || is_device) stem.insert(0, stem.empty() ? "stage" : "stage-");
  return stem;
}

}  // namespace hairpin
