#pragma once

#include <string_view>

#include "content/presentation.h"
#include "ui/font.h"

namespace hairpin::ui {

/// Lays out text in one font. Lengths are in units of the cap height.
struct TextRun {
  const Font& font;
  gfx::Face face;
  /// If this is set, `font` supplies only the characters that it lacks.
  const content::BitmapFont* bitmap = nullptr;

  /// Removes the first character of `text`, and returns its letter with any kerning applied. Digits
  /// are centred in cells of one width.
  [[nodiscard]] Font::Letter take_letter(std::string_view& text) const;
  [[nodiscard]] float width(std::string_view text) const;
};

/// Returns the size that best suits capitals of that height, or null if it lacks any character of
/// `needed`.
[[nodiscard]] const content::BitmapFont* best_size(const content::BitmapTypeface& typeface,
                                                   float cap_pixels, std::string_view needed = {});

}  // namespace hairpin::ui
