#pragma once

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <string>

#include "gfx/colour.h"
#include "gfx/lettering.h"
#include "gfx/painting.h"
#include "support/disc/synthetic_files.h"

// Paints stand-ins for the pictures and fonts of CMR2's HUD and menus. Each kind of picture has a
// size of its own, by which a test can tell that it was drawn.

namespace hairpin {

inline std::string tga_of(const gfx::Image& image) {
  std::string bytes = Bytes(18)
                          .put(2, 2, 1)
                          .put(12, image.width, 2)
                          .put(14, image.height, 2)
                          .put(16, 0x0820, 2)
                          .data;
  for (int y = image.height - 1; y >= 0; --y) {
    for (int x = 0; x < image.width; ++x) {
      const Rgba texel = image.at(x, y);
      for (const std::uint8_t channel : {texel.b, texel.g, texel.r, texel.a})
        bytes += static_cast<char>(channel);
    }
  }
  return bytes;
}

inline std::string plain_tga(int width, int height, Rgba colour) {
  return tga_of(gfx::Image::filled(width, height, colour));
}

inline std::string spot_tga(int side, glm::vec3 colour) {
  return tga_of(gfx::paint(side, side, [colour](glm::vec2 uv) {
    return gfx::to_rgba(colour, 1.5F - 3 * glm::length(uv - 0.5F));
  }));
}

inline constexpr int synthetic_atlas_width = 416;

/// Adds a font of printable ASCII and é, with capitals of 14 texels and one kerning pair, "AV".
/// Like a retail font, it also has a glyph that is all junk.
inline void add_synthetic_font(Members& members, const std::string& name) {
  constexpr int cell = 26, baseline = 18, glyphs_at = 0x218;
  gfx::Image atlas = gfx::Image::filled(synthetic_atlas_width, 6 * cell, {255, 255, 255, 0});
  Bytes file;
  file.put(0, 3).put(8, cell).put(0x0c, 5).put(0x10, 1).add(0);
  file.data += std::string(512, '\xff');
  int count = 0;
  for (char32_t character = U'!'; character <= U'é';
       character = character == U'~' ? U'é' : character + 1) {
    const gfx::Glyph glyph = gfx::draw_glyph(character, gfx::Face::text, 14).value();
    const int x = count % 16 * cell, y = count / 16 * cell;
    gfx::overlay(atlas, glyph.image, x, y + baseline + glyph.top);
    const int at = glyphs_at + 16 * count;
    file.put(0x18 + 2 * character, count++, 2).put(at, x, 2).put(at + 2, y, 2);
    file.put(at + 4, glyph.image.width, 2)
        .put(at + 6, cell - 2, 2)
        .put(at + 10, baseline, 1)
        .put(at + 12, 0);
  }
  file.put(0x18 + 2 * 0xcd, count, 2).put(4, count + 1);
  file.data += std::string(16, '\xcd');
  const int capital_a = glyphs_at + 16 * ('A' - '!');
  file.put(capital_a + 9, 1, 1).put(capital_a + 12, file.data.size()).add('V', 2).add(-3, 2);
  members[name + ".pcf"] = file.data;
  members[name + ".tga"] = tga_of(atlas);
}

/// Paints two rows of four signs. Sign number n is 40 + n texels wide, and points to the right.
inline std::string synthetic_signs() {
  gfx::Image sheet = gfx::Image::filled(256, 128, {0, 0, 0, 0});
  for (int sign = 0; sign < 8; ++sign) {
    const gfx::Image plate = gfx::paint_sign(sign == 7 ? "!" : fmt::format("{}>", sign),
                                             {30, 30, 30}, {}, 40 + sign, 48);
    gfx::overlay(sheet, plate, sign % 4 * 64 + 4, sign / 4 * 64 + 4);
  }
  return tga_of(sheet);
}

inline constexpr int synthetic_dial_side = 150, synthetic_rev_bar_width = 181;

inline Members synthetic_hud_art() {
  const auto dial = [](glm::vec2 uv) {
    const glm::vec2 place = uv * 2.0F - 1.0F;
    const bool is_scale = glm::length(place) > 0.85F && (place.x < 0 || place.y < 0);
    return gfx::to_rgba(glm::vec3(is_scale ? 1 : 0), glm::length(place) < 1 ? 0.7F : 0);
  };
  const auto bars = [](glm::vec2 uv) {
    const bool is_bar = glm::fract(uv.x * 20) < 0.7F && glm::fract(uv.y * 2) > 0.8F - 0.7F * uv.x;
    return gfx::to_rgba(uv.y < 0.5F ? glm::vec3(0.2F) : glm::vec3(1, 0.6F, 0), is_bar ? 1 : 0);
  };
  Members members{
      {"rev_640.tga", tga_of(gfx::paint(synthetic_dial_side, synthetic_dial_side, dial))},
      {"revdigital.tga", tga_of(gfx::paint(synthetic_rev_bar_width, 123, bars))},
      {"kph.tga", tga_of(gfx::draw_lettering("kph", gfx::Face::text, 12))},
      {"arrows4.tga", synthetic_signs()}};
  add_synthetic_font(members, "hel_20pt");
  return members;
}

inline constexpr int synthetic_flag_width = 33, synthetic_car_picture_width = 131,
                     synthetic_dot_side = 7;

inline Members synthetic_menu_art() {
  const auto car = [](const char* side) {
    return tga_of(gfx::paint_sign(side, {}, {40, 70, 160}, synthetic_car_picture_width, 80));
  };
  return {{"205f01.tga", car("front")},
          {"205b01.tga", car("back")},
          {"tfrance.tga", plain_tga(synthetic_flag_width, 22, {200, 0, 200})},
          {"bfra.tga", tga_of(gfx::paint_sign("banner", {}, {150, 30, 30}, 200, 60))},
          {"dot01.tga", spot_tga(synthetic_dot_side, glm::vec3(1))}};
}

/// Builds a dot map with a white diagonal, which starts at a green dot.
inline std::string synthetic_dot_map() {
  Bytes map(324);
  for (int row = 0; row < 36; ++row)
    map.put(row * 9 + row / 4, (row == 0 ? 3 : 1) << 2 * (row % 4), 1);
  return map.data;
}

}  // namespace hairpin
