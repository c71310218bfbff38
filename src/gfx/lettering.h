#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gfx/image.h"

namespace hairpin::gfx {

enum class Face : std::uint8_t {
  text,
  display,  ///< A bold, slanted face for numbers, signs and liveries.
};

/// One rasterised character in white, with its coverage in alpha. Lengths are in pixels.
struct Glyph {
  Image image;
  int left = 0;  ///< The offset from the pen position to the image's left edge.
  int top = 0;   ///< The offset from the baseline to the top edge. Up is negative.
  float advance = 0;
};

/// Returns nothing if the built-in face lacks the character.
[[nodiscard]] std::optional<Glyph> draw_glyph(char32_t letter, Face face, float capital_height);
/// Draws from an OpenType file or collection, at the built-in faces' size. The file is trusted, so
/// it must be one of the system's own.
[[nodiscard]] std::optional<Glyph> draw_glyph(char32_t letter, std::string_view font_file,
                                              float capital_height);

/// Rasterises one line of UTF-8 in `colour`, with its coverage in alpha, cropped to its visible
/// pixels.
[[nodiscard]] Image draw_lettering(std::string_view text, Face face, float capital_height,
                                   Rgba colour = {});

/// Draws one line of UTF-8, centred on a plain background.
[[nodiscard]] Image paint_sign(std::string_view text, Rgba ink, Rgba background, int width,
                               int height);

/// Alpha-blends `top` over `image` with its top left corner at (x, y). It is clipped at the edges.
void overlay(Image& image, const Image& top, int x, int y);

}  // namespace hairpin::gfx
