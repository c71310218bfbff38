#pragma once

#include <cstddef>

#include "gfx/draw_list.h"
#include "ui/menu/page.h"

namespace hairpin::ui {

/// A rectangle in a painter's units.
struct Box {
  glm::vec2 low, size;

  [[nodiscard]] glm::vec2 high() const { return low + size; }
  [[nodiscard]] bool contains(glm::vec2 place) const {
    return place.x >= low.x && place.y >= low.y && place.x < low.x + size.x &&
           place.y < low.y + size.y;
  }
};

/// The positions of a page's parts, which drawing and hit testing share. On a touch screen its
/// units are larger than a painter's, and its rows are at least 44 CSS pixels high.
struct Layout {
  static constexpr float column_width = 480, margin = 44, foot_height = 122;

  /// `touch_scale` is the number of pixels in a touch screen's CSS pixel, or 0 for other screens.
  Layout(const gfx::Viewport& viewport, const Page& page, float touch_scale = 0);

  bool is_touch = false;
  bool is_ceremony = false;
  float enlarged = 1;  ///< The factor to give to `Painter::enlarged`.
  float pixels_per_unit;
  glm::vec2 picture;
  Box panel{};   ///< It holds the title, the rows and the help.
  Box rows{};    ///< The window that the rows scroll in.
  Box beside{};  ///< The room for a card. It is above the panel of an upright phone.
  Box back_button{};
  float row_height = 37;
  float shown_rows = 0;  ///< A touch screen may show a part of a row.
  float scroll = 0;      ///< The number of rows above the window.

  [[nodiscard]] float row_count() const;
  /// Returns the nearest scroll position that leaves no gap at either end.
  [[nodiscard]] float clamped(float position) const;
  /// Returns the scroll position nearest to `position` that shows the whole of an item.
  [[nodiscard]] float revealing(std::size_t index, float position) const;
  [[nodiscard]] Box item(std::size_t index) const;
  [[nodiscard]] bool shows(std::size_t index) const;
  /// Returns the room for the title, where the system's own text field may go.
  [[nodiscard]] Box title() const;

 private:
  void fit_touch_screen(glm::vec2 css_pixels, float touch_scale);

  std::size_t columns_, items_;
};

}  // namespace hairpin::ui
