#include "ui/font.h"

#include <cstddef>
#include <utility>

#include "core/names.h"
#include "core/painting.h"

namespace hairpin {
namespace {

constexpr char first_letter = ' ';
constexpr char last_letter = '~';
constexpr int letters_a_face = last_letter - first_letter + 1;
constexpr int atlas_texels = 2048;
constexpr float atlas_capitals = 88;
/// Keeps neighbours out of each other's smaller levels.
constexpr int atlas_gap = 16;

}  // namespace

Font::Font() {
  Image atlas = Image::filled(atlas_texels, atlas_texels, {255, 255, 255, 0});
  overlay(atlas, Image::filled(atlas_gap, atlas_gap, {}), 0, 0);
  glm::ivec2 pen(2 * atlas_gap, atlas_gap);
  for (const Face face : {Face::text, Face::display}) {
    for (char character = first_letter; character <= last_letter; ++character) {
      const Glyph glyph = draw_glyph(character, face, atlas_capitals);
      if (pen.x + glyph.image.width + atlas_gap > atlas_texels)
        pen = {atlas_gap, pen.y + atlas_capitals * 1.5F + atlas_gap};
      overlay(atlas, glyph.image, pen.x, pen.y);
      const glm::vec2 margin(atlas_gap / 4.0F);
      const glm::vec2 size = glm::vec2(glyph.image.width, glyph.image.height) + 2.0F * margin;
      letters_.push_back({(glm::vec2(glyph.left, glyph.top) - margin) / atlas_capitals,
                          size / atlas_capitals, (glm::vec2(pen) - margin) / float{atlas_texels},
                          size / float{atlas_texels}, glyph.advance / atlas_capitals});
      pen.x += glyph.image.width + atlas_gap;
    }
  }
  material_ = {.texture = as_texture(std::move(atlas)),
               .shading = Shading::unlit,
               .blend = Blend::alpha,
               .two_sided = true};
}

const Font::Letter& Font::letter(char character, Face face) const {
  const bool known = character >= first_letter && character <= last_letter;
  return letters_[index_of(face) * letters_a_face + (known ? character : '?') - first_letter];
}

std::string to_plain_ascii(std::string_view text) {
  constexpr std::string_view latin =
      "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
  std::string plain;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto byte = static_cast<unsigned char>(text[index]);
    if (byte < 0x80) plain += text[index];
    if (byte >= 0xc0)
      plain += byte == 0xc3 && index + 1 < text.size() ? latin[text[index + 1] & 0x3f] : '?';
  }
  return plain;
}

}  // namespace hairpin
