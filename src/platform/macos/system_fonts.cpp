#include "platform/system_fonts.h"

#include <array>

#include "platform/font_table.h"

namespace hairpin::platform {

std::vector<std::filesystem::path> system_fonts_for(char32_t character) {
  static constexpr auto table = std::to_array<FontRange>({
      {0x2e80, 0x9fff, "Hiragino Sans GB.ttc"},  // Han and kana.
      {0xac00, 0xd7ff, "AppleSDGothicNeo.ttc"},  // Hangul.
      {0x0080, 0xffff, "Supplemental/Arial Unicode.ttf"},
      {0x2000, 0x1faff, "Apple Symbols.ttf"},
  });
  return fonts_in_table(table, "/System/Library/Fonts", character);
}

}  // namespace hairpin::platform
