#include "ui/text_run.h"

#include <algorithm>

#include "core/text.h"

namespace hairpin::ui {
namespace {

Font::Letter letter_in(const TextRun& run, char32_t character, char32_t next) {
  if (run.bitmap == nullptr || !run.bitmap->glyphs.contains(character))
    return run.font.letter(character, run.face);
  const content::BitmapFont& font = *run.bitmap;
  const content::BitmapFont::Glyph& glyph = font.glyphs.at(character);
  const glm::vec2 atlas(font.atlas.texture->width, font.atlas.texture->height);
  const auto cap_height = static_cast<float>(font.cap_height);
  const int kerning = glyph.kerning.contains(next) ? glyph.kerning.at(next) : 0;
  return {&font.atlas,
          glm::vec2(0, -font.baseline) / cap_height,
          glm::vec2(glyph.size) / cap_height,
          glm::vec2(glyph.corner) / atlas,
          glm::vec2(glyph.size) / atlas,
          (glyph.advance + kerning) / cap_height};
}

}  // namespace

Font::Letter TextRun::take_letter(std::string_view& text) const {
  const char32_t character = take_code_point(text);
  if (character < U'0' || character > U'9') {
    std::string_view rest = text;
    return letter_in(*this, character, rest.empty() ? 0 : take_code_point(rest));
  }
  Font::Letter digit = letter_in(*this, character, 0);
  const float cell = letter_in(*this, U'0', 0).advance;
  digit.low.x += (cell - digit.advance) / 2;
  digit.advance = cell;
  return digit;
}

float TextRun::width(std::string_view text) const {
  float width = 0;
  while (!text.empty()) width += take_letter(text).advance;
  return width;
}

const content::BitmapFont* best_size(const content::BitmapTypeface& typeface, float cap_pixels,
                                     std::string_view needed) {
  constexpr float max_enlargement = 1.15F;
  if (typeface.empty()) return nullptr;
  const content::BitmapFont& font =
      *std::find_if(typeface.begin(), typeface.end() - 1, [&](const content::BitmapFont& size) {
        return size.cap_height * max_enlargement >= cap_pixels;
      });
  while (!needed.empty()) {
    if (!font.glyphs.contains(take_code_point(needed))) return nullptr;
  }
  return &font;
}

}  // namespace hairpin::ui
