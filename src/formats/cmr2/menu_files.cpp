#include "formats/cmr2/menu_files.h"

#include <cstddef>

namespace hairpin::formats::cmr2 {

FontFile read_font(const ByteReader& file) {
  constexpr std::uint64_t numbers_at = 0x18, glyphs_at = 0x218, glyph_bytes = 16, pair_bytes = 4;
  constexpr int widest_gap = 256;
  if (file.u32(0) != 3) file.fail(0, "this is not a font");
  const std::uint32_t count = file.u32(4);
  const ByteReader records = file.part(glyphs_at, count * glyph_bytes);
  FontFile font{.space_advance = file.i32(0x0c), .tracking = file.i32(0x10)};
  if (count == 0 || font.space_advance < 0 || font.space_advance > widest_gap ||
      font.tracking < -widest_gap || font.tracking > widest_gap)
    file.fail(4, "the font has no glyphs, or its spacing cannot be true");
  for (int character = 0; character < 256; ++character) {
    const std::uint16_t number = file.u16(numbers_at + 2 * character);
    if (number >= count) continue;
    const ByteReader record = records.part(number * glyph_bytes, glyph_bytes);
    const std::uint64_t pairs = record.u8(9), first_pair = record.u32(12);
    if (pairs > 0 && first_pair + pairs * pair_bytes > file.size()) continue;
    FontFile::Glyph& glyph = font.glyphs[static_cast<std::uint8_t>(character)] = {
        record.u16(0), record.u16(2), record.u16(4), record.u16(6)};
    for (std::uint64_t at = first_pair; at < first_pair + pairs * pair_bytes; at += pair_bytes)
      glyph.kerning[file.u8(at)] = static_cast<std::int16_t>(file.u16(at + 2));
  }
  return font;
}

std::array<std::array<std::uint8_t, 36>, 36> read_dot_map(const ByteReader& file) {
  std::array<std::array<std::uint8_t, 36>, 36> rows{};
  std::size_t index = 0;
  for (auto& row : rows) {
    for (std::uint8_t& dot : row) {
      dot = file.u8(index / 4) >> (2 * (index % 4)) & 3;
      ++index;
    }
  }
  return rows;
}

}  // namespace hairpin::formats::cmr2
