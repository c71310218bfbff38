#pragma once

#include <algorithm>

#include "ui/menu/page.h"

namespace hairpin::ui {

/// A rectangle in a painter's units.
struct Box {
  glm::vec2 low, size;

  [[nodiscard]] bool contains(glm::vec2 place) const {
    return place.x >= low.x && place.y >= low.y && place.x < low.x + size.x &&
           place.y < low.y + size.y;
  }
};

/// The positions of a page's parts, which drawing and hit testing share.
struct Layout {
  static constexpr float column_width = 480, margin = 44;
  static constexpr float items_top = 150, item_height = 37, foot_height = 122;

  static constexpr float corner_width = 350, corner_foot_height = 54;

  Layout(glm::vec2 picture_size, const Page& page) : picture(picture_size), columns(page.columns) {
    if (!page.is_ceremony) return;
    width = corner_width;
    top = picture.y - corner_foot_height - item_height * std::min(page.items.size(), max_items());
  }

  glm::vec2 picture;
  int columns;
  float width = column_width,
        top = items_top;  ///< Those of the items' panel, and of the first item.

  [[nodiscard]] std::size_t max_items() const {
    return columns * static_cast<std::size_t>((picture.y - items_top - foot_height) / item_height);
  }
  /// Returns the box of a visible item. `shown` counts from the first visible one.
  [[nodiscard]] Box item(std::size_t shown) const {
    const glm::vec2 size((width - 2 * margin + 28) / columns, columns == 1 ? item_height : 48);
    return {glm::vec2(margin - 14, top) + size * glm::vec2(shown % columns, shown / columns), size};
  }
  [[nodiscard]] Box beside_column() const {
    return {{column_width, 0}, picture - glm::vec2(column_width, 0)};
  }
  [[nodiscard]] Box back_button() const { return {{margin - 14, picture.y - 50}, {150, 36}}; }
};

}  // namespace hairpin::ui
