#pragma once

#include <string>
#include <string_view>

#include "core/text.h"

namespace hairpin {

/// Returns a lower-case ASCII letter or a digit, or a hyphen for anything that has none.
[[nodiscard]] inline char file_name_letter(char32_t code) {
  // These are the letters from U+00C0 to U+00DF without their accents. The small ones follow.
  constexpr std::string_view unaccented = "aaaaaaaceeeeiiiidnooooo-ouuuuyts";
  if (code >= 0xc0 && code < 0xff) return unaccented[code % unaccented.size()];
  if (code >= 'A' && code <= 'Z') code += 'a' - 'A';
  const bool is_plain = (code >= 'a' && code <= 'z') || (code >= '0' && code <= '9');
  return is_plain ? static_cast<char>(code) : '-';
}

/// Turns any title into a file's name, without an extension, that is safe on every system. It has
/// only lower-case ASCII letters, digits and hyphens, and is never empty.
[[nodiscard]] inline std::string safe_file_stem(std::string_view title) {
  constexpr std::size_t max_letters = 40;
  std::string stem;
  for (std::string_view rest = first_code_points(title, max_letters); !rest.empty();) {
    const char letter = file_name_letter(take_code_point(rest));
    if (letter != '-' || (!stem.empty() && stem.back() != '-')) stem += letter;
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
