#include "import/cmr2/font_import.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "formats/charset.h"
#include "formats/cmr2/menu_files.h"
#include "gfx/painting.h"
#include "import/cmr2/sprite_sheet.h"

namespace hairpin::importer::cmr2 {
namespace {

/// Returns 0 for a byte that the code page does not use.
char32_t character_of_byte(std::uint8_t byte, const std::string& code_page) {
  const std::string utf8 = formats::to_utf8(std::string(1, static_cast<char>(byte)), code_page);
  std::string_view rest = utf8;
  return rest.empty() ? 0 : take_code_point(rest);
}

/// The files do not store the height of a capital, which our text is sized by.
bool measure_capitals(content::BitmapFont& font) {
  for (const char32_t flat : {U'H', U'0'}) {
    if (!font.glyphs.contains(flat)) continue;
    const content::BitmapFont::Glyph& glyph = font.glyphs[flat];
    const std::vector<TexelBox> rows =
        opaque_runs(*font.atlas.texture, {glyph.corner, glyph.corner + glyph.size}, 1);
    if (rows.empty()) continue;
    font.baseline = rows.back().high.y - glyph.corner.y;
    font.cap_height = rows.back().high.y - rows.front().low.y;
    return true;
  }
  return false;
}

}  // namespace

content::BitmapFont import_font(const ByteReader& metrics, gfx::Image atlas,
                                const std::string& code_page) {
  const formats::cmr2::FontFile file = formats::cmr2::read_font(metrics);
  // An atlas with no alpha is white on black.
  if (std::ranges::all_of(atlas.pixels, [](Rgba texel) { return texel.a == 255; })) {
    for (Rgba& texel : atlas.pixels) texel = {255, 255, 255, texel.g};
  }
  gfx::bleed_colour(atlas);
  std::array<char32_t, 256> characters{};
  for (const auto& [byte, glyph] : file.glyphs)
    characters[byte] = character_of_byte(byte, code_page);

  content::BitmapFont font;
  for (const auto& [byte, glyph] : file.glyphs) {
    if (glyph.x + glyph.width > atlas.width || glyph.y + glyph.height > atlas.height) continue;
    content::BitmapFont::Glyph& made = font.glyphs[characters[byte]] = {
        {glyph.x, glyph.y}, {glyph.width, glyph.height}, glyph.width + file.tracking};
    for (const auto& [next, texels] : glyph.kerning) made.kerning[characters[next]] = texels;
    made.kerning.erase(0);
  }
  font.glyphs[U' '] = {.advance = file.space_advance};
  font.atlas = {.texture = gfx::as_texture(std::move(atlas)),
                .shading = gfx::Shading::unlit,
                .blend = gfx::Blend::alpha,
                .two_sided = true};
  if (!measure_capitals(font)) metrics.fail(0, "the font has no visible capitals or digits");
  return font;
}

}  // namespace hairpin::importer::cmr2
