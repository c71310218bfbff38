#include "club/driver_name.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "club/documents.h"
#include "core/io/files.h"
#include "core/text.h"

namespace hairpin::club {

bool is_visible_text(const std::string& text) {
  constexpr std::array<std::pair<char32_t, char32_t>, 16> invisible{{{0, 0x1f},
                                                                     {0x7f, 0xa0},
                                                                     {0xad, 0xad},
                                                                     {0x34f, 0x34f},
                                                                     {0x61c, 0x61c},
                                                                     {0x115f, 0x1160},
                                                                     {0x180b, 0x180f},
                                                                     {0x2000, 0x200f},
                                                                     {0x2028, 0x202f},
                                                                     {0x205f, 0x206f},
                                                                     {0x2800, 0x2800},
                                                                     {0x3164, 0x3164},
                                                                     {0xfe00, 0xfe0e},
                                                                     {0xfeff, 0xfeff},
                                                                     {0xffa0, 0xffa0},
                                                                     {0xe0000, 0xe0fff}}};
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t letter = take_code_point(rest);
    const auto holds = [=](const auto& range) {
      return letter >= range.first && letter <= range.second;
    };
    if (std::ranges::any_of(invisible, holds)) return false;
  }
  return is_valid_utf8(text);
}

std::string why_name_is_unusable(const std::string& name) {
  constexpr std::size_t max_letters = 32;
  if (!is_visible_text(name)) return "a name may have only letters and signs that can be seen";
  if (name_skeleton(name).empty() || count_code_points(name) > max_letters)
    return fmt::format("a name has from 1 to {} letters", max_letters);
  return {};
}

std::string name_skeleton(std::string_view name) {
  constexpr std::u32string_view lookalikes = U"АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον";
  constexpr std::string_view latin = "abekmhopctxijsaeopcyxijsabezhikmnoptyxov";
  constexpr std::u32string_view blanks = U" \u3000\ufe0f";
  static_assert(lookalikes.size() == latin.size());
  std::string skeleton;
  while (!name.empty()) {
    const std::string_view bytes = first_code_points(name, 1);
    const char32_t letter = take_code_point(name);
    if (const std::size_t index = lookalikes.find(letter); index != std::u32string_view::npos) {
      skeleton += latin[index];
    } else if (blanks.find(letter) == std::u32string_view::npos) {
      skeleton += lower_case(bytes);
    }
  }
  return skeleton;
}

}  // namespace hairpin::club
