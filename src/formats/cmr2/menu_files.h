#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "core/io/byte_reader.h"

// Readers for the members that only the menus and the HUD use.

namespace hairpin::formats::cmr2 {

/// A font's metrics from a .pcf member, in the texels of the atlas that has the same name.
/// Characters are bytes of the edition's code page.
struct FontFile {
  struct Glyph {
    int x, y, width, height;
    std::map<std::uint8_t, int> kerning;  ///< It is keyed by the character that follows.
  };

  std::map<std::uint8_t, Glyph> glyphs;
  int space_advance = 0;
  int tracking = 0;  ///< It is added to the width of each glyph.
};
/// Leaves out any glyph whose kerning list is not in the file, because a retail font has one.
[[nodiscard]] FontFile read_font(const ByteReader& file);

/// Reads a stage's outline from a .dmd member, as rows of dots from 0 to 3.
[[nodiscard]] std::array<std::array<std::uint8_t, 36>, 36> read_dot_map(const ByteReader& file);

}  // namespace hairpin::formats::cmr2
