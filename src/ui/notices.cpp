#include "ui/notices.h"

#include <algorithm>

#include "ui/data_credits.h"
#include "ui/palette.h"

namespace hairpin::ui {

void Notices::show(const std::string& text) {
  constexpr std::size_t max_waiting = 8;
  if (texts_.size() < max_waiting && std::ranges::count(texts_, text) == 0) texts_.push_back(text);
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
  constexpr float line_height = 22, margin = 18;
  // The HUD's bottom corners, with room for the notice's own border.
  constexpr float key_hints_width = 365, gauges_width = 290;
  if (texts_.empty()) return;
  const bool at_top = placement == Placement::top;
  const glm::vec2 size = painter.size();
  const float gap_width = size.x - key_hints_width - gauges_width;
  const TextStyle style{12, Align::left, palette::night, gfx::Face::text,
                        at_top ? 420 : std::min(gap_width, 800.0F)};
  std::vector<std::string_view> lines = painter.lines_of(texts_.front(), style);
  lines.resize(std::min<std::size_t>(lines.size(), style.max_width < 420 ? 8 : 6));
  const float width = lines.size() == 1
                          ? std::min(painter.width(lines.front(), style), style.max_width)
                          : style.max_width;
  const float height = line_height * lines.size() + 16;
  glm::vec2 place =
      at_top ? glm::vec2(size.x / 2 + 30, margin)
             : glm::vec2(key_hints_width + (gap_width - width) / 2, size.y - margin - height);
  painter.rectangle(place - glm::vec2(14, 0), {width + 28, height}, palette::white);
  painter.rectangle(place - glm::vec2(19, 0), {5, height}, palette::yellow);
  for (const std::string_view line : lines)
    painter.text(line, (place += glm::vec2(0, line_height)) + glm::vec2(0, 3), style);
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
