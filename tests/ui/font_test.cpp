#include "support/scratch.h"
#include "support/testing.h"
#include "ui/painter.h"

namespace hairpin::ui {
namespace {

bool is_drawn(const Font& font, char32_t character, gfx::Face face) {
  // Only ASCII is in the question mark's atlas.
  return font.letter(character, face).atlas != font.letter(U'?', face).atlas;
}

TEST(Font, CyrillicGreekAndVietnameseNeedNoOtherFont) {
  const Font font;
  for (const char32_t character : std::u32string_view(U"ИванЇґΕλλάδαΩễơŁóź€")) {
    for (const gfx::Face face : {gfx::Face::text, gfx::Face::display})
      EXPECT_TRUE(is_drawn(font, character, face)) << static_cast<int>(character);
  }
}

TEST(Font, TheSystemIsAskedOnceForACharacterAndAFileThatIsNoFontDoesNoHarm) {
  const ScratchFolder scratch;
  write_file(scratch / "empty.ttf", "");
  int asked = 0;
  const Font font([&](char32_t) {
    ++asked;
    return std::vector<std::filesystem::path>{scratch / "missing.ttf", scratch / "empty.ttf"};
  });
  EXPECT_FALSE(is_drawn(font, U'山', gfx::Face::display));
  EXPECT_FALSE(is_drawn(font, U'山', gfx::Face::text));
  EXPECT_TRUE(is_drawn(font, U'Ж', gfx::Face::text));
  EXPECT_EQ(asked, 1);
}

TEST(Font, ALetterKeepsItsPlaceWhileHundredsMoreAreAdded) {
  const Font font;
  const Font::Letter before = font.letter(U'Ж', gfx::Face::text);
  for (char32_t character = 0x100; character < 0x200; ++character)
    static_cast<void>(font.letter(character, gfx::Face::text));
  EXPECT_EQ(font.letter(U'Ж', gfx::Face::text).first_uv, before.first_uv);
  EXPECT_TRUE(is_drawn(font, U'ǿ', gfx::Face::text));
}

}  // namespace
}  // namespace hairpin::ui
