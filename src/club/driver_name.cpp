#include "club/driver_name.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "club/documents.h"
#include "core/text.h"

namespace hairpin::club {

bool is_visible_text(const std::string& text) {
  constexpr std::array<std::pair<char32_t, char32_t>, 6> invisible{{{0, 0x1f},
                                                                    {0x7f, 0x9f},
                                                                    {0x200b, 0x200f},
                                                                    {0x2028, 0x202e},
                                                                    {0x2060, 0x206f},
                                                                    {0x2800, 0x2800}}};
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
  if (name.find_first_not_of(' ') == std::string::npos || count_code_points(name) > max_letters)
    return fmt::format("a name has from 1 to {} letters", max_letters);
  return {};
}

}  // namespace hairpin::club
