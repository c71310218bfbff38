#include "ui/hud/photo_panel.h"

#include <algorithm>

#include "ui/palette.h"

namespace hairpin::ui {

PhotoPanel::PhotoPanel(const Page& page, const gfx::Viewport& viewport, float touch_scale)
    : page_(page),
      is_touch_(touch_scale > 0),
      pixels_per_unit_(Painter::pixels_per_unit(viewport)) {
  constexpr float margin = 18, min_touch_width = 96, touch_height = 45;
  const std::size_t count = page.items.size();
  if (!is_touch_) {
    rows_ = count;
    cell_ = {290, 29};
    width_ = cell_.x;
    low_ = Painter::size_of(viewport) - margin - cell_ * glm::vec2(1, rows_);
    return;
  }
  // On a touch screen a unit is a CSS pixel.
  enlarged_ = touch_scale / pixels_per_unit_;
  pixels_per_unit_ = touch_scale;
  const glm::vec2 size = glm::vec2(viewport.width, viewport.height) / touch_scale;
  const auto max_columns = static_cast<std::size_t>(std::max(size.x / min_touch_width, 1.0F));
  rows_ = (count + max_columns - 1) / max_columns;
  const std::size_t columns = (count + rows_ - 1) / rows_;
  width_ = size.x;
  cell_ = {size.x / columns, touch_height};
  low_ = {0, size.y - touch_height * rows_};
}

Box PhotoPanel::box_of(std::size_t item) const {
  const std::size_t column = item / rows_;
  return {low_ + cell_ * glm::vec2(column, item % rows_), cell_};
}

glm::vec2 PhotoPanel::middle_of(std::size_t item) const {
  return (box_of(item).low + cell_ / 2.0F) * pixels_per_unit_;
}

Box PhotoPanel::value_box(const Box& box) const {
  constexpr float value_width = 166;
  if (is_touch_) return box;
  return {{box.high().x - value_width, box.low.y}, {value_width, box.size.y}};
}

std::optional<PhotoPanel::Hit> PhotoPanel::hit(glm::vec2 pixel) const {
  const glm::vec2 place = pixel / pixels_per_unit_;
  for (std::size_t item = 0; item < page_.items.size(); ++item) {
    if (!box_of(item).contains(place)) continue;
    const Box value = value_box(box_of(item));
    if (!page_.items[item].adjust || !value.contains(place)) return Hit{item};
    return Hit{item, place.x < value.low.x + value.size.x / 2 ? -1 : 1};
  }
  return std::nullopt;
}

void PhotoPanel::draw_item(Painter& painter, const Item& item, const Box& box,
                           bool is_focused) const {
  const Rgba unfocused = item.dimmed ? palette::dim : palette::white;
  const Rgba colour = is_focused ? palette::night : unfocused;
  painter.rectangle(box.low, box.size - 1.0F, is_focused ? palette::yellow : Rgba{12, 18, 30, 208});
  const Box value = value_box(box);
  const glm::vec2 middle = value.low + value.size / 2.0F + glm::vec2(0, is_touch_ ? 9 : 0);
  if (is_touch_) {
    painter.text(item.label, {middle.x, box.low.y + (item.value.empty() ? 27 : 16)},
                 {9, Align::centre, colour, gfx::Face::text, box.size.x - 8});
  } else {
    painter.text(item.label, box.low + glm::vec2(10, 20),
                 {11.5F, Align::left, colour, gfx::Face::text,
                  (item.value.empty() ? box.size.x : box.size.x - value.size.x) - 12});
  }
  painter.text(item.value, middle + glm::vec2(0, 5),
               {is_touch_ ? 9.0F : 11, Align::centre, colour, gfx::Face::text, value.size.x - 36});
  if (!item.adjust) return;
  for (const float side : {-1.0F, 1.0F}) {
    const glm::vec2 tip = middle + glm::vec2(side * (value.size.x / 2 - 7), 0);
    painter.triangle(tip, tip + glm::vec2(-7 * side, -5), tip + glm::vec2(-7 * side, 5),
                     is_focused ? colour : palette::dim);
  }
}

void PhotoPanel::draw(const Painter& whole_view, std::size_t focus) const {
  constexpr float line_height = 18;
  Painter painter = whole_view.enlarged(enlarged_);
  for (std::size_t item = 0; item < page_.items.size(); ++item)
    draw_item(painter, page_.items[item], box_of(item), item == focus);

  const TextStyle style{is_touch_ ? 9 : 10.5F, Align::left, palette::pale, gfx::Face::text,
                        width_ - 20};
  const std::vector<std::string_view> lines = painter.lines_of(page_.items[focus].help, style);
  if (lines.empty()) return;
  const float height = line_height * lines.size() + 10;
  glm::vec2 place = low_ - glm::vec2(0, height + 1);
  painter.rectangle(place, {width_ - 1, height}, palette::panel);
  for (const std::string_view line : lines)
    painter.text(line, (place += glm::vec2(0, line_height)) + glm::vec2(10, 1), style);
}

void draw_crop_bars(Painter& painter, float aspect) {
  constexpr Rgba shade{0, 0, 0, 200};
  const glm::vec2 size = painter.size();
  const glm::vec2 bar = size.x > size.y * aspect
                            ? glm::vec2((size.x - size.y * aspect) / 2, size.y)
                            : glm::vec2(size.x, (size.y - size.x / aspect) / 2);
  painter.rectangle({}, bar, shade);
  painter.rectangle(size - bar, bar, shade);
}

}  // namespace hairpin::ui
