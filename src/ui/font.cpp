#include "ui/font.h"

#include "gfx/painting.h"

namespace hairpin::ui {
namespace {

struct Alphabet {
  char32_t first, last;
  float capital_texels;  ///< Only ASCII is ever drawn very large.
};
constexpr std::array alphabets{Alphabet{U' ', U'~', 88}, Alphabet{U'¡', U'ž', 40},
                               Alphabet{U'–', U'…', 40}};
constexpr int atlas_texels = 2048;
/// The padding stops neighbouring glyphs from bleeding together in the mipmaps.
constexpr int atlas_gap = 16;

}  // namespace

Font::Font() {
  gfx::Image atlas = gfx::Image::filled(atlas_texels, atlas_texels, {255, 255, 255, 0});
  glm::ivec2 pen(atlas_gap);
  int row_height = 0;
  const auto add = [&](char32_t character, gfx::Face face, float cap_height) {
    const gfx::Glyph glyph = gfx::draw_glyph(character, face, cap_height);
    if (pen.x + glyph.image.width + atlas_gap > atlas_texels)
      pen = {atlas_gap, pen.y + std::exchange(row_height, 0) + atlas_gap};
    assert(pen.y + glyph.image.height < atlas_texels);
    gfx::overlay(atlas, glyph.image, pen.x, pen.y);
    const glm::vec2 margin(atlas_gap / 4.0F);
    const glm::vec2 size = glm::vec2(glyph.image.width, glyph.image.height) + 2.0F * margin;
    letters_[{character, face}] = {(glm::vec2(glyph.left, glyph.top) - margin) / cap_height,
                                   size / cap_height,
                                   (glm::vec2(pen) - margin) / float{atlas_texels},
                                   size / float{atlas_texels}, glyph.advance / cap_height};
    pen.x += glyph.image.width + atlas_gap;
    row_height = std::max(row_height, glyph.image.height);
  };
  for (const Alphabet& alphabet : alphabets) {
    for (char32_t character = alphabet.first; character <= alphabet.last; ++character) {
      for (const gfx::Face face : {gfx::Face::text, gfx::Face::display})
        add(character, face, alphabet.capital_texels);
    }
  }
  material_ = {.texture = gfx::as_texture(std::move(atlas)),
               .shading = gfx::Shading::unlit,
               .blend = gfx::Blend::alpha,
               .two_sided = true};
}

const Font::Letter& Font::letter(char32_t character, gfx::Face face) const {
  const auto found = letters_.find({character, face});
  return found == letters_.end() ? letters_.at({U'?', face}) : found->second;
}

}  // namespace hairpin::ui
