#include "editor/button_row.h"

#include <algorithm>

#include "core/text.h"
#include "ui/hud/note_signs.h"
#include "ui/palette.h"

namespace hairpin::editor {
namespace {

namespace colours = ui::palette;

void draw_frame(ui::Painter& painter, const ui::Box& box, float width, Rgba colour) {
  painter.rectangle(box.low, {box.size.x, width}, colour);
  painter.rectangle({box.low.x, box.high().y - width}, {box.size.x, width}, colour);
  painter.rectangle(box.low, {width, box.size.y}, colour);
  painter.rectangle({box.high().x - width, box.low.y}, {width, box.size.y}, colour);
}

void draw_card_face(ui::Painter& painter, const Button& button, const ui::Box& box) {
  constexpr float line_height = 13;
  const ui::TextStyle style{8.5F, ui::Align::centre, colours::white, gfx::Face::text,
                            box.size.x - 6};
  std::vector<std::string_view> lines = painter.lines_of(button.label, style);
  const bool has_picture = button.sign || !button.figure.empty();
  const std::size_t max_lines = has_picture ? 2 : 4;
  if (lines.size() > max_lines) {
    // The last line takes the rest, which the painter then cuts short.
    lines.resize(max_lines);
    lines.back() = std::string_view(button.label).substr(lines.back().data() - button.label.data());
  }
  const float picture_height = box.size.y - 2 * line_height - 4;
  const glm::vec2 middle = box.low + glm::vec2(box.size.x, picture_height + 6) / 2.0F;
  if (button.sign) ui::draw_note_sign(painter, *button.sign, middle, picture_height - 4);
  painter.text(button.figure, middle + glm::vec2(0, 10),
               {.cap_height = 19, .align = ui::Align::centre, .max_width = style.max_width});
  const float text_middle = has_picture ? box.size.y - line_height - 2 : box.size.y / 2;
  glm::vec2 place(middle.x, box.low.y + text_middle - line_height * lines.size() / 2 - 2);
  for (const std::string_view line : lines)
    painter.text(line, place += glm::vec2(0, line_height), style);
}

void draw_editor_button(ui::Painter& painter, const Button& button, const ui::Box& box,
                        bool is_card) {
  constexpr std::array fills{Rgba{38, 49, 72}, colours::yellow, Rgba{30, 96, 170},
                             Rgba{30, 56, 58}};
  const bool is_primary = button.press && button.style == Button::Style::primary;
  painter.rectangle(box.low, box.size,
                    button.press ? fills[index_of(button.style)] : Rgba{24, 32, 50});
  if (is_card) {
    draw_card_face(painter, button, box);
  } else {
    const Rgba ink = button.press ? colours::white : colours::dim;
    const float cap_height = count_code_points(button.label) == 1 ? 17 : 11;
    painter.text(button.label, box.low + (box.size + glm::vec2(0, cap_height)) / 2.0F,
                 {cap_height, ui::Align::centre, is_primary ? colours::night : ink, gfx::Face::text,
                  box.size.x - 8});
  }
  if (!button.alert) return;
  painter.disc(box.low + 10.0F, 8, *button.alert);
  painter.text("!", box.low + glm::vec2(10, 15), {10, ui::Align::centre, colours::night});
}

/// Shows that a row goes on beyond one end. `way` is -1 for the left and 1 for the right.
void draw_more_arrow(ui::Painter& painter, const ui::Box& row, float way) {
  constexpr float width = 30;
  constexpr Rgba clear{14, 20, 34, 0};
  const float edge = way < 0 ? row.low.x : row.high().x;
  painter.gradient({edge, row.low.y}, {-way * width, row.size.y}, colours::night, clear);
  const glm::vec2 tip(edge - way * 3, row.low.y + row.size.y / 2);
  painter.triangle(tip, tip - glm::vec2(way * 8, 8), tip - glm::vec2(way * 8, -8), colours::yellow);
}

}  // namespace

void ButtonRow::lay_out() {
  constexpr float letter_width = 8, padding = 28;
  edges_.assign(1, 0);
  for (const Button& button : buttons) {
    const float width =
        std::max(padding + letter_width * count_code_points(button.label), box.size.y);
    edges_.push_back(edges_.back() + (card_width > 0 ? card_width : width));
  }
  scroll = std::clamp(scroll, 0.0F, std::max(edges_.back() - box.size.x, 0.0F));
}

ui::Box ButtonRow::box_of(std::size_t index) const {
  const float indent = is_at_right ? std::max(box.size.x - edges_.back(), 0.0F) : 0;
  return {box.low + glm::vec2(indent + edges_[index] - scroll, 0),
          {edges_[index + 1] - edges_[index], box.size.y}};
}

std::size_t ButtonRow::index_near(float x) const {
  const auto next = std::ranges::upper_bound(edges_, x - box_of(0).low.x);
  return std::clamp<std::ptrdiff_t>(next - edges_.begin(), 1, std::ssize(buttons)) - 1;
}

std::optional<std::size_t> ButtonRow::index_at(glm::vec2 place) const {
  if (buttons.empty() || !box.contains(place)) return std::nullopt;
  const std::size_t index = index_near(place.x);
  return box_of(index).contains(place) ? std::optional(index) : std::nullopt;
}

float ButtonRow::revealing(std::size_t index) const {
  constexpr float margin = 44;
  if (index >= buttons.size()) return scroll;
  return std::min(std::max(scroll, edges_[index + 1] + margin - box.size.x),
                  edges_[index] - margin);
}

void ButtonRow::draw(ui::Painter& painter, std::optional<std::size_t> focus) const {
  if (buttons.empty()) return;
  for (std::size_t index = index_near(box.low.x); index <= index_near(box.high().x); ++index) {
    const ui::Box whole = box_of(index);
    const ui::Box inner{whole.low + 3.0F, whole.size - 6.0F};
    draw_editor_button(painter, buttons[index], inner, card_width > 0);
    if (index == focus)
      draw_frame(painter, {whole.low + 1.0F, whole.size - 2.0F}, 2.5F, colours::white);
  }
  if (scroll > 1) draw_more_arrow(painter, box, -1);
  if (scroll < edges_.back() - box.size.x - 1) draw_more_arrow(painter, box, 1);
}

}  // namespace hairpin::editor
