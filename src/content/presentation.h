#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/audio_clip.h"
#include "gfx/model.h"

namespace hairpin::content {

/// One size of a bitmap font. Lengths are in the texels of its atlas.
struct BitmapFont {
  struct Glyph {
    glm::ivec2 corner{}, size{};
    int advance = 0;
    std::map<char32_t, int> kerning;  ///< It is keyed by the character that follows.
  };

  gfx::Material atlas;
  std::map<char32_t, Glyph> glyphs;
  int baseline = 0;  ///< It is measured from the top of every glyph.
  int cap_height = 1;
};

/// The sizes of one typeface, the smallest first.
using BitmapTypeface = std::vector<BitmapFont>;

/// A stage's outline on a dot-matrix display.
struct DotMap {
  static constexpr int side = 36;

  /// Each dot is 0 for dark, 1 for white, 2 for red or 3 for green.
  std::array<std::array<std::uint8_t, side>, side> rows{};
  std::array<gfx::Material, 4> dots;  ///< The picture of each kind of dot.
};

/// Translations, keyed by the English phrase in lower case.
using PhraseBook = std::map<std::string, std::string, std::less<>>;

/// Another game's art, sounds and words for the HUD and the menus. Any part may be missing, and
/// ours is then used. A picture is a material, which has no texture if it is missing.
struct Presentation {
  struct Sign {
    gfx::Material picture;
    bool is_grey = false;  ///< It has no colour of its own, and is tinted.
  };
  /// The pace note signs: seven arrows for right turns, the tightest first, and a hazard sign.
  using Signs = std::array<Sign, 8>;
  static constexpr std::size_t hazard_sign = 7;

  BitmapTypeface text;
  BitmapTypeface numerals;     ///< It is for clocks and other large figures.
  BitmapTypeface instruments;  ///< It is for the speed and the gear.

  gfx::Material dial, unlit_rev_bar, lit_rev_bar;
  gfx::Material km_per_h, mph;
  std::optional<Signs> signs;
  std::set<std::string> digital_rev_counters;  ///< The ids of the cars that have no dial.

  /// The front and the back of each car, by its id.
  std::map<std::string, std::vector<gfx::Material>> car_pictures;
  std::map<std::string, gfx::Material> flags, banners;  ///< They are keyed by the country's id.
  std::map<std::string, DotMap> maps;                   ///< They are keyed by the stage's id.

  AudioClip menu_move, menu_choose, menu_back, menu_toggle, menu_error;
  AudioClip split_ahead, split_behind;

  std::map<std::string, PhraseBook> languages;  ///< They are keyed as in "cmr2:french".
};

}  // namespace hairpin::content
