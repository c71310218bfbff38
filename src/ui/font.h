#pragma once

#include <map>

#include "gfx/lettering.h"
#include "gfx/model.h"

namespace hairpin::ui {

/// A glyph atlas with the Latin alphabets in both typefaces.
class Font {
 public:
  /// A glyph's metrics, in units of the cap height.
  struct Letter {
    glm::vec2 low{}, size{};  ///< They are relative to the pen on the baseline, with y down.
    glm::vec2 first_uv{}, uv_size{};
    float advance = 0;
  };

  Font();
  /// Returns a question mark for a character that is not in the atlas.
  [[nodiscard]] const Letter& letter(char32_t character, gfx::Face face) const;
  [[nodiscard]] const gfx::Material& material() const { return material_; }

 private:
  std::map<std::pair<char32_t, gfx::Face>, Letter> letters_;
  gfx::Material material_;
};

}  // namespace hairpin::ui
