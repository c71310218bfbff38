#include "ui/menu/page_drawing.h"

#include "ui/flags.h"
#include "ui/localisation.h"
#include "ui/medal_icon.h"
#include "ui/palette.h"

namespace hairpin::ui {
namespace {

constexpr float item_padding = 14, help_line_height = 20;
constexpr float value_width = 176, arrow_width = 30;

void draw_item_arrow(Painter& painter, glm::vec2 middle, glm::vec2 direction, Rgba colour) {
  const glm::vec2 across = glm::vec2(-direction.y, direction.x) * 6.0F;
  painter.triangle(middle + direction * 4.0F, middle - direction * 4.0F + across,
                   middle - direction * 4.0F - across, colour);
}

void draw_adjusting_arrows(Painter& painter, const Box& box, Rgba colour) {
  const glm::vec2 end = box.low + glm::vec2(box.size.x, box.size.y / 2);
  draw_item_arrow(painter, end - glm::vec2(arrow_width / 2, 0), {1, 0}, colour);
  draw_item_arrow(painter, end - glm::vec2(value_width + arrow_width * 1.5F, 0), {-1, 0}, colour);
}

void draw_value(Painter& painter, const Item& item, const Box& box, bool focused, TextStyle style) {
  const glm::vec2 end = box.low + glm::vec2(box.size.x, box.size.y / 2);
  glm::vec2 place = end - glm::vec2(item.adjust ? arrow_width : item_padding, 0);
  if (item.adjust && focused) draw_adjusting_arrows(painter, box, palette::night);
  if (item.level) {
    constexpr float bar_width = 84;
    const glm::vec2 low = place - glm::vec2(value_width - 4, 3);
    painter.rectangle(low, {bar_width, 6},
                      focused ? Rgba{14, 20, 34, 50} : Rgba{255, 255, 255, 40});
    painter.rectangle(low, {bar_width * *item.level, 6},
                      focused ? palette::night : palette::yellow);
    for (const float stop : item.stops)
      painter.rectangle(low + glm::vec2((bar_width - 2) * stop, -3), {2, 12},
                        focused ? palette::night : palette::pale);
    style.max_width -= bar_width + 10;
  }
  painter.text(item.level_word.empty() ? item.value : item.level_word,
               place + glm::vec2(0, style.cap_height / 2), style);
}

void draw_item(Painter& painter, const Item& item, const Box& box, bool focused, bool in_grid) {
  if (focused) painter.rectangle(box.low + 1.0F, box.size - 2.0F, palette::yellow);
  const Rgba unfocused = item.dimmed ? palette::dim : palette::white;
  TextStyle label{14, Align::left, focused ? palette::night : unfocused, gfx::Face::text,
                  box.size.x - 2 * item_padding};
  if (in_grid) {
    painter.text(item.label, box.low + box.size / 2.0F + glm::vec2(0, 7),
                 {14, Align::centre, label.colour, gfx::Face::text, box.size.x - 6});
    return;
  }
  const TextStyle value{12.5F, Align::right, focused || item.dimmed ? label.colour : palette::pale,
                        gfx::Face::text, item.adjust || item.level ? value_width : 230};
  if (item.adjust) {
    label.max_width -= value_width + 2 * arrow_width - item_padding - 6;
  } else if (!item.value.empty()) {
    label.max_width -=
        (item.level ? value_width : std::min(painter.width(item.value, value), value.max_width)) +
        10;
  }
  glm::vec2 place = box.low + glm::vec2(item_padding, (box.size.y + label.cap_height) / 2);
  if (item.flag) {
    constexpr float flag_height = 16, indent = flag_height * flag_aspect + 10;
    draw_flag(painter, *item.flag, place - glm::vec2(0, flag_height - 1), flag_height);
    place.x += indent;
    label.max_width -= indent;
  }
  if (item.medal) {
    constexpr float radius = 14;
    label.max_width -= 2 * radius + 8;
    const glm::vec2 middle(place.x + label.max_width + radius + 8, box.low.y + box.size.y / 2);
    if (focused) painter.disc(middle, radius, palette::night);
    draw_medal(painter, *item.medal, middle, radius - 3);
  }
  painter.text(item.label, place, label);
  draw_value(painter, item, box, focused, value);
}

TextStyle help_style(const Layout& layout) {
  return {11, Align::left, palette::pale, gfx::Face::text, layout.rows.size.x - 2 * item_padding};
}

/// A ceremony has one panel behind its title and one behind its items, in place of the column.
void draw_panels(Painter& painter, const Page& page, const Item& item, const Layout& layout) {
  if (!page.is_ceremony) {
    painter.gradient({}, {Layout::column_width, layout.picture.y}, {14, 20, 34, 248},
                     {14, 20, 34, 228});
    return;
  }
  const float text_width =
      std::max(painter.width(page.title, {.cap_height = 28}),
               painter.width(page.subtitle, {.cap_height = 13, .face = gfx::Face::text}));
  painter.rectangle({0, 40}, {std::min(text_width + 70, Layout::column_width - 18), 92},
                    palette::card);
  const float top = layout.rows.low.y - 12 -
                    help_line_height * painter.lines_of(item.help, help_style(layout)).size();
  painter.rectangle({18, top}, {layout.panel.size.x - 36, layout.picture.y - 12 - top},
                    palette::card);
}

void draw_foot(Painter& painter, const Page& page, const Item& item, const Layout& layout) {
  const std::vector<std::string_view> lines = painter.lines_of(item.help, help_style(layout));
  glm::vec2 place(Layout::margin, page.is_ceremony
                                      ? layout.rows.low.y - 8 - help_line_height * lines.size()
                                      : layout.picture.y - Layout::foot_height + 14);
  for (const std::string_view line : lines)
    painter.text(line, place += glm::vec2(0, help_line_height), help_style(layout));
  if (!page.offers_back) return;
  const Box button = layout.back_button;
  draw_item_arrow(painter, button.low + glm::vec2(item_padding + 4, button.size.y / 2), {-1, 0},
                  palette::yellow);
  painter.text(tr("Back"), button.low + glm::vec2(item_padding + 18, button.size.y / 2 + 5),
               {11, Align::left, palette::white, gfx::Face::text});
}

void draw_rows(Painter& painter, const Page& page, const Layout& layout, std::size_t focus) {
  for (std::size_t index = 0; index < page.items.size(); ++index) {
    if (!layout.shows(index)) continue;
    const Item& item = page.items[index];
    const Box box = layout.item(index);
    draw_item(painter, item, box, index == focus, page.columns > 1);
    // A finger cannot hover, so every row shows where it can be tapped.
    if (!layout.is_touch || index == focus || page.columns > 1) continue;
    const float pixel = 1 / layout.pixels_per_unit;
    painter.rectangle({box.low.x, box.high().y - pixel}, {box.size.x, pixel}, {255, 255, 255, 26});
    if (item.adjust) draw_adjusting_arrows(painter, box, palette::dim);
  }
  const float count = layout.row_count();
  if (layout.shown_rows >= count) return;
  const float height = layout.rows.size.y;
  const glm::vec2 low(layout.rows.high().x + (layout.is_touch ? 3 : 10), layout.rows.low.y);
  painter.rectangle(low, {3, height}, {255, 255, 255, 40});
  painter.rectangle(low + glm::vec2(0, height * layout.scroll / count),
                    {3, height * layout.shown_rows / count}, palette::yellow);
}

/// The head and the foot come after the rows, to cover those that are half scrolled out.
void draw_touch_panel(Painter& painter, const Page& page, const Layout& layout, std::size_t focus) {
  constexpr Rgba band{24, 32, 50};
  constexpr float line_height = 18;
  const Box& panel = layout.panel;
  const float head_height = layout.back_button.size.y;
  painter.rectangle(panel.low, panel.size, palette::night);
  draw_rows(painter, page, layout, focus);

  painter.rectangle(panel.low, {panel.size.x, head_height}, band);
  if (page.offers_back) {
    const glm::vec2 middle = panel.low + head_height / 2;
    painter.triangle(middle - glm::vec2(10, 0), middle + glm::vec2(7, -12),
                     middle + glm::vec2(7, 12), palette::yellow);
  } else {
    painter.rectangle(panel.low, {8, head_height}, palette::yellow);
  }
  const float left = page.offers_back ? head_height : layout.rows.low.x + item_padding;
  const float max_width = panel.size.x - left - item_padding;
  painter.text(page.title, panel.low + glm::vec2(left, page.subtitle.empty() ? 47 : 36),
               {.cap_height = page.subtitle.empty() ? 24.0F : 21, .max_width = max_width});
  painter.text(page.subtitle, panel.low + glm::vec2(left, 59),
               {12, Align::left, palette::yellow, gfx::Face::text, max_width});

  const float foot_top = layout.rows.high().y;
  painter.rectangle({0, foot_top}, {panel.size.x, layout.picture.y - foot_top}, band);
  glm::vec2 place(layout.rows.low.x + item_padding, foot_top + 1);
  for (const std::string_view line : painter.lines_of(page.items[focus].help, help_style(layout)))
    painter.text(line, place += glm::vec2(0, line_height), help_style(layout));
}

}  // namespace

int arrow_at(const Box& item, glm::vec2 place) {
  const float from_end = item.low.x + item.size.x - place.x;
  if (from_end < arrow_width * 1.5F) return 1;
  return std::abs(from_end - value_width - arrow_width * 1.5F) < arrow_width ? -1 : 0;
}

void draw_page(Painter& painter, const Page& page, const Layout& layout, std::size_t focus,
               float arrival) {
  if (layout.is_touch) {
    if (page.draw_beside) page.draw_beside(painter, layout.beside);
    if (!page.card.empty()) draw_fitted_card(painter, page.card, layout.beside);
    draw_touch_panel(painter, page, layout, focus);
    return;
  }
  draw_panels(painter, page, page.items[focus], layout);
  if (page.draw_beside) page.draw_beside(painter, layout.beside);
  painter.opacity = arrival;
  painter.shift.x = (arrival - 1) * 40;
  const float max_width = Layout::column_width - 2 * Layout::margin;
  painter.rectangle({0, 54}, {10, 64}, palette::yellow);
  const bool alone = page.subtitle.empty();
  painter.text(page.title, {Layout::margin, alone ? 102 : 86},
               {.cap_height = page.id == "main" ? 46.0F : 28, .max_width = max_width});
  painter.text(page.subtitle, {Layout::margin, 116},
               {13, Align::left, palette::yellow, gfx::Face::text, max_width});

  draw_rows(painter, page, layout, focus);
  draw_foot(painter, page, page.items[focus], layout);
  painter.shift = {};
  if (!page.card.empty()) draw_card(painter, page.card, layout.beside);
  painter.opacity = 1;
}

}  // namespace hairpin::ui
