#include "ui/menu/page_drawing.h"

#include "ui/flags.h"
#include "ui/localisation.h"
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

void draw_value(Painter& painter, const Item& item, const Box& box, bool focused, TextStyle style) {
  const glm::vec2 end = box.low + glm::vec2(box.size.x, box.size.y / 2);
  glm::vec2 place = end - glm::vec2(item.adjust ? arrow_width : item_padding, 0);
  if (item.adjust && focused) {
    draw_item_arrow(painter, end - glm::vec2(arrow_width / 2, 0), {1, 0}, palette::night);
    draw_item_arrow(painter, end - glm::vec2(value_width + arrow_width * 1.5F, 0), {-1, 0},
                    palette::night);
  }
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
  painter.text(item.label, place, label);
  draw_value(painter, item, box, focused, value);
}

TextStyle help_style(const Layout& layout) {
  return {11, Align::left, palette::pale, gfx::Face::text, layout.width - 2 * Layout::margin};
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
  const float top =
      layout.top - 12 - help_line_height * painter.lines_of(item.help, help_style(layout)).size();
  painter.rectangle({18, top}, {layout.width - 36, layout.picture.y - 12 - top}, palette::card);
}

void draw_foot(Painter& painter, const Page& page, const Item& item, const Layout& layout) {
  const std::vector<std::string_view> lines = painter.lines_of(item.help, help_style(layout));
  glm::vec2 place(Layout::margin, page.is_ceremony
                                      ? layout.top - 8 - help_line_height * lines.size()
                                      : layout.picture.y - Layout::foot_height + 14);
  for (const std::string_view line : lines)
    painter.text(line, place += glm::vec2(0, help_line_height), help_style(layout));
  if (!page.offers_back) return;
  const Box button = layout.back_button();
  draw_item_arrow(painter, button.low + glm::vec2(item_padding + 4, button.size.y / 2), {-1, 0},
                  palette::yellow);
  painter.text(tr("Back"), button.low + glm::vec2(item_padding + 18, button.size.y / 2 + 5),
               {11, Align::left, palette::white, gfx::Face::text});
}

}  // namespace

int arrow_at(const Box& item, glm::vec2 place) {
  const float from_end = item.low.x + item.size.x - place.x;
  if (from_end < arrow_width * 1.5F) return 1;
  return std::abs(from_end - value_width - arrow_width * 1.5F) < arrow_width ? -1 : 0;
}

void draw_page(Painter& painter, const Page& page, const Layout& layout, std::size_t focus,
               std::size_t first_shown, float arrival) {
  draw_panels(painter, page, page.items[focus], layout);
  if (page.draw_beside) page.draw_beside(painter, layout.beside_column());
  painter.opacity = arrival;
  painter.shift.x = (arrival - 1) * 40;
  const float max_width = Layout::column_width - 2 * Layout::margin;
  painter.rectangle({0, 54}, {10, 64}, palette::yellow);
  const bool alone = page.subtitle.empty();
  painter.text(page.title, {Layout::margin, alone ? 102 : 86},
               {.cap_height = page.id == "main" ? 46.0F : 28, .max_width = max_width});
  painter.text(page.subtitle, {Layout::margin, 116},
               {13, Align::left, palette::yellow, gfx::Face::text, max_width});

  const std::size_t count = page.items.size();
  const std::size_t shown = std::min(layout.max_items(), count - first_shown);
  for (std::size_t place = 0; place < shown; ++place)
    draw_item(painter, page.items[first_shown + place], layout.item(place),
              first_shown + place == focus, page.columns > 1);
  if (shown < count) {
    const float height = Layout::item_height * shown;
    const glm::vec2 low(layout.width - 20, layout.top);
    painter.rectangle(low, {3, height}, {255, 255, 255, 40});
    painter.rectangle(low + glm::vec2(0, height * first_shown / count), {3, height * shown / count},
                      palette::yellow);
  }
  draw_foot(painter, page, page.items[focus], layout);
  painter.shift = {};
  if (!page.card.empty()) draw_card(painter, page.card);
  painter.opacity = 1;
}

}  // namespace hairpin::ui
