#pragma once

#include <map>

#include "gfx/lettering.h"
#include "gfx/model.h"

namespace hairpin::ui {

/// The Latin alphabets in both faces, in one texture.
class Font {
 public:
  /// Of a glyph whose capitals are 1 tall.
  struct Letter {
    glm::vec2 low{}, size{};  ///< From the pen on the base line, with y down.
    glm::vec2 first_uv{}, uv_size{};
    float advance = 0;
  };

  Font();
  /// A question mark for one that it lacks.
  [[nodiscard]] const Letter& letter(char32_t character, gfx::Face face) const;
  [[nodiscard]] const gfx::Material& material() const { return material_; }

 private:
  std::map<std::pair<char32_t, gfx::Face>, Letter> letters_;
  gfx::Material material_;
};

}  // namespace hairpin::ui
