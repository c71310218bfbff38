#include "ui/menu/layout.h"

#include <algorithm>
#include <cmath>

#include "ui/painter.h"

namespace hairpin::ui {

Layout::Layout(const gfx::Viewport& viewport, const Page& page, float touch_scale)
    : is_touch(touch_scale > 0),
      is_ceremony(page.is_ceremony && !is_touch),
      pixels_per_unit(Painter::pixels_per_unit(viewport)),
      picture(Painter::size_of(viewport)),
      columns_(page.columns),
      items_(page.items.size()) {
  constexpr float items_top = 150, corner_width = 350, corner_foot_height = 54, indent = 30;
  constexpr float grid_row_height = 48, min_row_fraction = 0.74F;
  if (is_touch) {
    fit_touch_screen(glm::vec2(viewport.width, viewport.height) / touch_scale, touch_scale);
    return;
  }
  if (columns_ > 1) row_height = grid_row_height;
  const float room = picture.y - items_top - foot_height;
  shown_rows = std::floor(room / row_height);
  // A list that is only a little too long gets lower rows, so that none of them is hidden.
  if (row_count() > shown_rows && room >= row_count() * row_height * min_row_fraction) {
    shown_rows = row_count();
    row_height = room / shown_rows;
  }
  panel = {{}, {is_ceremony ? corner_width : column_width, picture.y}};
  const float top =
      is_ceremony ? picture.y - corner_foot_height - row_height * std::min(row_count(), shown_rows)
                  : items_top;
  rows = {{indent, top}, {panel.size.x - 2 * indent, row_height * shown_rows}};
  beside = {{column_width, 0}, picture - glm::vec2(column_width, 0)};
  back_button = {{indent, picture.y - 50}, {150, 36}};
}

void Layout::fit_touch_screen(glm::vec2 css_pixels, float touch_scale) {
  // The extra half keeps a row from rounding to less than 44.
  constexpr float min_row_css_pixels = 44.5F;
  // With this many CSS pixels in a unit, the rows' text is as large as a phone's usual text.
  constexpr float usual_unit = 0.8F, largest_upright_unit = 1.1F;
  constexpr float min_beside_width = 320, upright_beside_share = 0.42F;
  constexpr float head_height = 70, help_height = 62, indent = 10;
  const bool is_upright = css_pixels.y > css_pixels.x;
  const float unit = is_upright ? std::min(css_pixels.x / column_width, largest_upright_unit)
                                : std::min(std::max(pixels_per_unit / touch_scale, usual_unit),
                                           css_pixels.x / (column_width + min_beside_width));
  enlarged = unit * touch_scale / pixels_per_unit;
  pixels_per_unit = unit * touch_scale;
  picture = css_pixels / unit;
  row_height = std::max(row_height, min_row_css_pixels / unit);
  if (is_upright) {
    beside = {{}, {picture.x, picture.y * upright_beside_share}};
    panel = {{0, beside.size.y}, picture - glm::vec2(0, beside.size.y)};
  } else {
    panel = {{}, {column_width, picture.y}};
    beside = {{column_width, 0}, picture - glm::vec2(column_width, 0)};
  }
  back_button = {panel.low, glm::vec2(std::max(head_height, row_height))};
  rows = {panel.low + glm::vec2(indent, back_button.size.y),
          panel.size - glm::vec2(2 * indent, back_button.size.y + help_height)};
  rows.size.y = std::max(rows.size.y, row_height);
  shown_rows = rows.size.y / row_height;
}

float Layout::row_count() const {
  return std::ceil(static_cast<float>(items_) / static_cast<float>(columns_));
}

float Layout::clamped(float position) const {
  return std::clamp(position, 0.0F, std::max(row_count() - shown_rows, 0.0F));
}

float Layout::revealing(std::size_t index, float position) const {
  const std::size_t row = index / columns_;
  return clamped(std::min(std::max(position, row + 1 - shown_rows), static_cast<float>(row)));
}

Box Layout::item(std::size_t index) const {
  const std::size_t row = index / columns_;
  const glm::vec2 size(rows.size.x / columns_, row_height);
  // Only a touch screen's panel can cover the part of a row that is outside the window.
  const float above = is_touch ? scroll : std::round(scroll);
  return {rows.low + size * glm::vec2(index % columns_, row - above), size};
}

bool Layout::shows(std::size_t index) const {
  const Box box = item(index);
  return box.high().y > rows.low.y + 1 && box.low.y < rows.high().y - 1;
}

Box Layout::title() const {
  if (!is_touch) return {{margin - 8, 48}, {column_width - 2 * margin + 16, 50}};
  return {panel.low + glm::vec2(back_button.size.x - 4, 5),
          {panel.size.x - back_button.size.x - 10, 38}};
}

}  // namespace hairpin::ui
