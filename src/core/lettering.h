#pragma once

#include <cstdint>
#include <string_view>

#include "core/image.h"

namespace hairpin {

enum class Face : std::uint8_t {
  text,
  display,  ///< Bold and slanted, for figures, signs and liveries.
};

/// One character, white, with its coverage in alpha. Lengths are in pixels.
struct Glyph {
  Image image;
  int left = 0;  ///< From the pen to the image's left edge.
  int top = 0;   ///< From the base line to the image's top edge: negative above it.
  float advance = 0;
};

[[nodiscard]] Glyph draw_glyph(char32_t letter, Face face, float capital_height);

/// One line of ASCII in `colour`, with its coverage in alpha, cropped to its ink.
[[nodiscard]] Image draw_lettering(std::string_view text, Face face, float capital_height,
                                   Rgba colour = {});

/// One line of ASCII in the middle of a plain board.
[[nodiscard]] Image paint_sign(std::string_view text, Rgba ink, Rgba ground, int width, int height);

/// Lays `top` over `image` by its alpha, with its top left corner at (x, y). It may overhang.
void overlay(Image& image, const Image& top, int x, int y);

}  // namespace hairpin
