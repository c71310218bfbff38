#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "gfx/lettering.h"
#include "gfx/model.h"

namespace hairpin::ui {

/// A glyph cache for both typefaces. ASCII is drawn at once, and any other character when it is
/// first needed.
class Font {
 public:
  /// A glyph's metrics, in units of the cap height.
  struct Letter {
    const gfx::Material* atlas = nullptr;
    glm::vec2 low{}, size{};  ///< They are relative to the pen on the baseline, with y down.
    glm::vec2 first_uv{}, uv_size{};
    float advance = 0;
  };
  /// Returns font files to try for a character that the built-in faces lack.
  using Fallback = std::function<std::vector<std::filesystem::path>(char32_t)>;

  explicit Font(Fallback fallback = {});
  Font(Font&&) = default;

  /// Returns a question mark for a character that no font has.
  [[nodiscard]] const Letter& letter(char32_t character, gfx::Face face) const;

 private:
  /// An atlas that is filled in rows, by shelf packing.
  struct Page {
    gfx::Material material;
    glm::ivec2 pen{};
    int row_height = 0;
  };

  [[nodiscard]] static std::optional<Letter> pack(Page& page, gfx::Image& atlas,
                                                  const gfx::Glyph& glyph, float cap_height);
  [[nodiscard]] std::optional<Letter> add_to_last_page(const gfx::Glyph& glyph) const;
  [[nodiscard]] std::optional<Letter> draw_letter(char32_t character, gfx::Face face) const;
  [[nodiscard]] std::optional<gfx::Glyph> fallback_glyph(char32_t character) const;

  Fallback fallback_;
  mutable std::map<std::pair<char32_t, gfx::Face>, Letter> letters_;
  mutable std::deque<Page> pages_;
  mutable std::vector<std::string> fallback_fonts_;  ///< The bytes of each file that was read.
  mutable std::set<std::filesystem::path> tried_files_;
};

}  // namespace hairpin::ui
