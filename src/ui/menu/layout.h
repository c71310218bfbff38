#pragma once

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

  glm::vec2 picture;
  int columns = 1;

  [[nodiscard]] std::size_t max_items() const {
    return columns * static_cast<std::size_t>((picture.y - items_top - foot_height) / item_height);
  }
  /// Returns the box of a visible item. `shown` counts from the first visible one.
  [[nodiscard]] Box item(std::size_t shown) const {
    const glm::vec2 size((column_width - 2 * margin + 28) / columns,
                         columns == 1 ? item_height : 48);
    return {glm::vec2(margin - 14, items_top) + size * glm::vec2(shown % columns, shown / columns),
            size};
  }
  [[nodiscard]] Box beside_column() const {
    return {{column_width, 0}, picture - glm::vec2(column_width, 0)};
  }
  [[nodiscard]] Box back_button() const { return {{margin - 14, picture.y - 50}, {150, 36}}; }
};

}  // namespace hairpin::ui
