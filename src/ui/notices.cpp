#include "ui/notices.h"

#include <algorithm>

#include "ui/data_credits.h"
#include "ui/palette.h"
#include "ui/visitor_wording.h"

namespace hairpin::ui {
namespace {

constexpr float notice_line_height = 22, notice_margin = 18;

TextStyle notice_style(float max_width) {
  return {12, Align::left, palette::night, gfx::Face::text, max_width};
}

/// `place_of` is given the size of the text's box, and returns its top left corner.
void draw_notice(Painter& painter, const std::string& text, const TextStyle& style,
                 const auto& place_of) {
  std::vector<std::string_view> lines = painter.lines_of(text, style);
  lines.resize(std::min<std::size_t>(lines.size(), style.max_width < 420 ? 8 : 6));
  const float width = lines.size() == 1
                          ? std::min(painter.width(lines.front(), style), style.max_width)
                          : style.max_width;
  const float height = notice_line_height * lines.size() + 16;
  glm::vec2 place = place_of(glm::vec2(width, height));
  painter.rectangle(place - glm::vec2(14, 0), {width + 28, height}, palette::white);
  painter.rectangle(place - glm::vec2(19, 0), {5, height}, palette::yellow);
  for (const std::string_view line : lines)
    painter.text(line, (place += glm::vec2(0, notice_line_height)) + glm::vec2(0, 3), style);
}

}  // namespace

void Notices::reword_for_visitor() {
  is_for_visitor_ = true;
  for (std::string& text : texts_) text = worded_for_visitor(text);
}

void Notices::show(const std::string& text) {
  constexpr std::size_t max_waiting = 8;
  const std::string shown = is_for_visitor_ ? worded_for_visitor(text) : text;
  if (texts_.size() < max_waiting && std::ranges::count(texts_, shown) == 0)
    texts_.push_back(shown);
}

void Notices::advance(std::chrono::nanoseconds elapsed) {
  using std::chrono::milliseconds;
  if (texts_.empty()) return;
  // A long frame must not use up the time for reading.
  shown_for_ += std::min<std::chrono::nanoseconds>(elapsed, milliseconds(200));
  if (shown_for_ < milliseconds(1500 + 45 * std::min<std::size_t>(texts_.front().size(), 250)))
    return;
  texts_.pop_front();
  shown_for_ = {};
}

void Notices::draw(Painter& painter, Placement placement) const {
  // The HUD's bottom corners, with room for the notice's own border.
  constexpr float key_hints_width = 365, gauges_width = 290;
  if (texts_.empty()) return;
  const bool at_top = placement == Placement::top;
  const glm::vec2 size = painter.size();
  const float gap_width = size.x - key_hints_width - gauges_width;
  draw_notice(painter, texts_.front(), notice_style(at_top ? 420 : std::min(gap_width, 800.0F)),
              [&](glm::vec2 box) {
                return at_top ? glm::vec2(size.x / 2 + 30, notice_margin)
                              : glm::vec2(key_hints_width + (gap_width - box.x) / 2,
                                          size.y - notice_margin - box.y);
              });
}

void Notices::draw(Painter& painter, const Box& room) const {
  constexpr float indent = 32;
  if (texts_.empty()) return;
  draw_notice(painter, texts_.front(), notice_style(room.size.x - 2 * indent),
              [&](glm::vec2) { return room.low + glm::vec2(indent, notice_margin); });
}

void draw_loading(Painter& painter, std::string_view name, float fraction,
                  std::span<const std::string> credits) {
  const glm::vec2 middle = painter.size() / 2.0F;
  painter.rectangle({}, painter.size(), palette::night);
  painter.text("HAIRPIN", middle - glm::vec2(0, 40), {56, Align::centre});
  painter.text(name, middle + glm::vec2(0, 50),
               {18, Align::centre, palette::pale, gfx::Face::text, 800});
  painter.meter(middle - glm::vec2(170, 6), {340, 6}, fraction, palette::yellow);
  const DataCredits small_print(painter, credits, 800);
  small_print.draw(
      painter, {middle.x - small_print.size().x / 2, painter.size().y - small_print.size().y - 30});
}

}  // namespace hairpin::ui
