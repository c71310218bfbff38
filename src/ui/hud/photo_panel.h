#pragma once

#include <optional>

#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin::ui {

/// Lays out and draws a page's items so that they cover little of the picture: as a narrow list at
/// the right, or on a touch screen as a grid along the bottom.
class PhotoPanel {
 public:
  /// Borrows the page. `touch_scale` is as for a `Layout`.
  PhotoPanel(const Page& page, const gfx::Viewport& viewport, float touch_scale);

  struct Hit {
    std::size_t item = 0;
    int direction = 0;  ///< It is -1 or 1 over an adjustable item's value, and otherwise 0.
  };
  [[nodiscard]] std::optional<Hit> hit(glm::vec2 pixel) const;
  /// Returns the pixel at the middle of an item.
  [[nodiscard]] glm::vec2 middle_of(std::size_t item) const;
  /// The painter must cover the viewport.
  void draw(const Painter& whole_view, std::size_t focus) const;

 private:
  [[nodiscard]] Box box_of(std::size_t item) const;
  /// Returns the part of an item's box that holds its value and its arrows.
  [[nodiscard]] Box value_box(const Box& box) const;
  void draw_item(Painter& painter, const Item& item, const Box& box, bool is_focused) const;

  const Page& page_;
  bool is_touch_;
  float pixels_per_unit_, enlarged_ = 1;
  std::size_t rows_ = 1;
  glm::vec2 low_{}, cell_{};
  float width_ = 0;
};

/// Darkens what lies outside a picture of this aspect, which is as large as fits the painter.
void draw_crop_bars(Painter& painter, float aspect);

}  // namespace hairpin::ui
