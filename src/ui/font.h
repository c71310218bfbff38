#pragma once

#include <glm/glm.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "core/lettering.h"
#include "core/model.h"

namespace hairpin {

/// Printable ASCII in both faces, in one texture with a patch of solid white for plain shapes.
class Font {
 public:
  /// Of a glyph whose capitals are 1 tall.
  struct Letter {
    glm::vec2 low{}, size{};  ///< From the pen on the base line, with y down.
    glm::vec2 first_uv{}, uv_size{};
    float advance = 0;
  };

  Font();

  [[nodiscard]] const Letter& letter(char character, Face face) const;
  [[nodiscard]] const Material& material() const { return material_; }
  [[nodiscard]] static glm::vec2 solid_uv() { return {0, 0}; }

 private:
  std::vector<Letter> letters_;
  Material material_;
};

/// `text` with the accents of Latin-1's letters dropped, and '?' for what the font cannot show.
[[nodiscard]] std::string to_plain_ascii(std::string_view text);

}  // namespace hairpin
