#include "gfx/lettering.h"

#include <stb_truetype.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <vector>

#include "core/io/assets.h"
#include "core/text.h"

namespace hairpin::gfx {
namespace {

stbtt_fontinfo open_font(Face face) {
  const Asset& file = find_asset(face == Face::text ? "fonts/text.otf" : "fonts/display.otf");
  stbtt_fontinfo font{};
  stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.bytes.data()), 0);
  return font;
}

/// Returns the pixels in a font unit that give capitals this height.
float scale_of(const stbtt_fontinfo& font, float capital_height) {
  int capital_units = 0;
  stbtt_GetCodepointBox(&font, 'H', nullptr, nullptr, nullptr, &capital_units);
  return capital_height / capital_units;
}

Glyph rasterise(const stbtt_fontinfo& font, char32_t letter, float scale) {
  Glyph glyph;
  int right = 0;
  int bottom = 0;
  stbtt_GetCodepointBitmapBox(&font, letter, scale, scale, &glyph.left, &glyph.top, &right,
                              &bottom);
  glyph.image = Image::filled(right - glyph.left, bottom - glyph.top, {});
  std::vector<std::uint8_t> coverage(glyph.image.pixels.size());
  stbtt_MakeCodepointBitmap(&font, coverage.data(), glyph.image.width, glyph.image.height,
                            glyph.image.width, scale, scale, letter);
  for (std::size_t i = 0; i < coverage.size(); ++i) glyph.image.pixels[i].a = coverage[i];

  int advance_units = 0;
  stbtt_GetCodepointHMetrics(&font, letter, &advance_units, nullptr);
  glyph.advance = advance_units * scale;
  return glyph;
}

Rgba alpha_over(Rgba top, Rgba under) {
  const int under_fraction = under.a * (255 - top.a) / 255;
  const int alpha = top.a + under_fraction;
  if (alpha == 0) return under;
  const auto mix = [&](int above, int below) {
    return static_cast<std::uint8_t>((above * top.a + below * under_fraction) / alpha);
  };
  return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b),
          static_cast<std::uint8_t>(alpha)};
}

}  // namespace

std::optional<Glyph> draw_glyph(char32_t letter, Face face, float capital_height) {
  const stbtt_fontinfo font = open_font(face);
  if (stbtt_FindGlyphIndex(&font, letter) == 0) return std::nullopt;
  return rasterise(font, letter, scale_of(font, capital_height));
}

std::optional<Glyph> draw_glyph(char32_t letter, std::string_view font_file, float capital_height) {
  // Many scripts have no capitals, so the size is matched by the em.
  constexpr float capitals_per_em = 0.727F;
  constexpr std::size_t header_bytes = 16;
  if (font_file.size() < header_bytes) return std::nullopt;
  const auto* bytes = reinterpret_cast<const unsigned char*>(font_file.data());
  for (int index = 0; index < stbtt_GetNumberOfFonts(bytes); ++index) {
    stbtt_fontinfo font{};
    if (stbtt_InitFont(&font, bytes, stbtt_GetFontOffsetForIndex(bytes, index)) != 0 &&
        stbtt_FindGlyphIndex(&font, letter) != 0) {
      return rasterise(font, letter,
                       stbtt_ScaleForMappingEmToPixels(&font, capital_height / capitals_per_em));
    }
  }
  return std::nullopt;
}

Image draw_lettering(std::string_view text, Face face, float capital_height, Rgba colour) {
  const stbtt_fontinfo font = open_font(face);
  std::vector<Glyph> inked;
  int left = INT_MAX;
  int top = INT_MAX;
  int right = INT_MIN;
  int bottom = INT_MIN;
  float pen = 0;
  while (!text.empty()) {
    Glyph glyph = rasterise(font, take_code_point(text), scale_of(font, capital_height));
    glyph.left += static_cast<int>(std::lround(pen));
    pen += glyph.advance;
    if (glyph.image.pixels.empty()) continue;
    left = std::min(left, glyph.left);
    top = std::min(top, glyph.top);
    right = std::max(right, glyph.left + glyph.image.width);
    bottom = std::max(bottom, glyph.top + glyph.image.height);
    inked.push_back(std::move(glyph));
  }
  if (inked.empty()) return {};

  Image line = Image::filled(right - left, bottom - top, {.a = 0});
  for (const Glyph& glyph : inked) overlay(line, glyph.image, glyph.left - left, glyph.top - top);
  for (Rgba& pixel : line.pixels) {
    pixel = {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(pixel.a * colour.a / 255)};
  }
  return line;
}

Image paint_sign(std::string_view text, Rgba ink, Rgba background, int width, int height) {
  Image image = Image::filled(width, height, background);
  const float capitals = std::min(height * 0.5F, width * 0.92F / count_code_points(text));
  const Image lettering = draw_lettering(text, Face::display, capitals, ink);
  overlay(image, lettering, (width - lettering.width) / 2, (height - lettering.height) / 2);
  return image;
}

void overlay(Image& image, const Image& top, int x, int y) {
  for (int row = std::max(0, -y); row < std::min(top.height, image.height - y); ++row) {
    for (int column = std::max(0, -x); column < std::min(top.width, image.width - x); ++column) {
      Rgba& pixel = image.at(x + column, y + row);
      pixel = alpha_over(top.at(column, row), pixel);
    }
  }
}

}  // namespace hairpin::gfx
