#include "ui/font.h"

#include <utility>

#include "core/error.h"
#include "core/io/files.h"
#include "gfx/painting.h"

namespace hairpin::ui {
namespace {

/// Only ASCII is ever drawn very large.
constexpr float ascii_capital_texels = 88, other_capital_texels = 40;
constexpr glm::ivec2 ascii_page_texels{2048, 1280}, other_page_texels{512, 512};
/// The padding stops neighbouring glyphs from bleeding together in the mipmaps.
constexpr int atlas_gap = 16;
/// These hold about 4,000 Chinese characters, and bound what chat can make the game allocate.
constexpr std::size_t max_pages = 80, max_fallback_fonts = 12;

gfx::Image blank_atlas(glm::ivec2 size) {
  return gfx::Image::filled(size.x, size.y, {255, 255, 255, 0});
}

gfx::Material atlas_material() {
  return {.shading = gfx::Shading::unlit, .blend = gfx::Blend::alpha, .two_sided = true};
}

}  // namespace

Font::Font(Fallback fallback) : fallback_(std::move(fallback)) {
  gfx::Image atlas = blank_atlas(ascii_page_texels);
  Page& page = pages_.emplace_back(Page{atlas_material(), glm::ivec2(atlas_gap)});
  for (char32_t character = U' '; character <= U'~'; ++character) {
    for (const gfx::Face face : {gfx::Face::text, gfx::Face::display}) {
      letters_[{character, face}] =
          pack(page, atlas, gfx::draw_glyph(character, face, ascii_capital_texels).value(),
               ascii_capital_texels)
              .value();
    }
  }
  page.material.texture = gfx::as_texture(std::move(atlas));
}

std::optional<Font::Letter> Font::pack(Page& page, gfx::Image& atlas, const gfx::Glyph& glyph,
                                       float cap_height) {
  glm::ivec2& pen = page.pen;
  if (pen.x + glyph.image.width + atlas_gap > atlas.width)
    pen = {atlas_gap, pen.y + std::exchange(page.row_height, 0) + atlas_gap};
  if (pen.y + glyph.image.height + atlas_gap > atlas.height) return std::nullopt;
  gfx::overlay(atlas, glyph.image, pen.x, pen.y);
  const glm::vec2 margin(atlas_gap / 4.0F), atlas_size(atlas.width, atlas.height);
  const glm::vec2 size = glm::vec2(glyph.image.width, glyph.image.height) + 2.0F * margin;
  const Letter letter{&page.material,    (glm::vec2(glyph.left, glyph.top) - margin) / cap_height,
                      size / cap_height, (glm::vec2(pen) - margin) / atlas_size,
                      size / atlas_size, glyph.advance / cap_height};
  pen.x += glyph.image.width + atlas_gap;
  page.row_height = std::max(page.row_height, glyph.image.height);
  return letter;
}

std::optional<Font::Letter> Font::add_to_last_page(const gfx::Glyph& glyph) const {
  // A texture never changes, so the page gets a new one. That is why these pages are small.
  Page& page = pages_.back();
  gfx::Image atlas =
      page.material.texture ? *page.material.texture : blank_atlas(other_page_texels);
  const std::optional<Letter> letter = pack(page, atlas, glyph, other_capital_texels);
  if (letter) page.material.texture = gfx::as_texture(std::move(atlas));
  return letter;
}

std::optional<gfx::Glyph> Font::fallback_glyph(char32_t character) const {
  for (const std::string& font : fallback_fonts_) {
    if (auto glyph = gfx::draw_glyph(character, font, other_capital_texels)) return glyph;
  }
  if (!fallback_) return std::nullopt;
  for (const std::filesystem::path& file : fallback_(character)) {
    if (fallback_fonts_.size() == max_fallback_fonts || !tried_files_.insert(file).second) continue;
    try {
      fallback_fonts_.push_back(read_file(file));
    } catch (const Error&) {
      continue;
    }
    if (auto glyph = gfx::draw_glyph(character, fallback_fonts_.back(), other_capital_texels))
      return glyph;
  }
  return std::nullopt;
}

std::optional<Font::Letter> Font::draw_letter(char32_t character, gfx::Face face) const {
  if (character < U'\u00a0') return std::nullopt;  // These are control characters.
  std::optional<gfx::Glyph> glyph = gfx::draw_glyph(character, face, other_capital_texels);
  // A system's font stands in for both faces.
  if (!glyph && face != gfx::Face::text) return letter(character, gfx::Face::text);
  if (!glyph) glyph = fallback_glyph(character);
  if (!glyph) return std::nullopt;
  if (pages_.size() > 1) {
    if (const std::optional<Letter> added = add_to_last_page(*glyph)) return added;
  }
  if (pages_.size() == max_pages) return std::nullopt;
  pages_.push_back({atlas_material(), glm::ivec2(atlas_gap)});
  return add_to_last_page(*glyph);
}

const Font::Letter& Font::letter(char32_t character, gfx::Face face) const {
  if (const auto found = letters_.find({character, face}); found != letters_.end())
    return found->second;
  const Letter drawn = draw_letter(character, face).value_or(letters_.at({U'?', face}));
  return letters_[{character, face}] = drawn;
}

}  // namespace hairpin::ui
