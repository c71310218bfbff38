#include "platform/system_fonts.h"

#include <shlobj.h>

#include <array>

#include "platform/font_table.h"
#include "platform/windows/known_folder.h"

namespace hairpin::platform {

std::vector<std::filesystem::path> system_fonts_for(char32_t character) {
  static constexpr auto table = std::to_array<FontRange>({
      {0x0900, 0x0dff, "NirmalaB.ttf"},  // The scripts of India, on Windows 10 and then on 11.
      {0x0900, 0x0dff, "Nirmala.ttc"},
      {0x0e00, 0x1a1f, "LeelaUIb.ttf"},  // Thai, Lao and Khmer.
      {0x1200, 0x139f, "ebrimabd.ttf"},  // Ethiopic.
      {0x3040, 0x30ff, "YuGothB.ttc"},   // Kana.
      {0x2e80, 0x9fff, "msyhbd.ttc"},    // Han.
      {0xf900, 0xffef, "msyhbd.ttc"},
      {0x2e80, 0xffef, "YuGothB.ttc"},
      {0x1100, 0xd7ff, "malgunbd.ttf"},  // Hangul.
      {0x0080, 0xffff, "segoeuib.ttf"},  // Hebrew, Arabic, Armenian and Georgian.
      {0x0080, 0xffff, "tahomabd.ttf"},
      {0x2000, 0x1faff, "seguisym.ttf"},
  });
  return fonts_in_table(table, known_folder(FOLDERID_Fonts), character);
}

}  // namespace hairpin::platform
