#include "ui/notices.h"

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

void Notices::draw(Painter& painter) const {
  constexpr float line_height = 22;
  constexpr std::size_t max_lines = 6;
  if (texts_.empty()) return;
  const TextStyle style{12, Align::left, palette::night, gfx::Face::text, 420};
  std::vector<std::string_view> lines = painter.lines_of(texts_.front(), style);
  lines.resize(std::min(lines.size(), max_lines));
  const float width = lines.size() == 1
                          ? std::min(painter.width(lines.front(), style), style.max_width)
                          : style.max_width;
  glm::vec2 place(std::max((painter.size().x - width) / 2, painter.size().x / 2 + 30), 18);
  painter.rectangle(place - glm::vec2(14, 0), {width + 28, line_height * lines.size() + 16},
                    palette::white);
  painter.rectangle(place - glm::vec2(19, 0), {5, line_height * lines.size() + 16},
                    palette::yellow);
  for (const std::string_view line : lines)
    painter.text(line, (place += glm::vec2(0, line_height)) + glm::vec2(0, 3), style);
}

void draw_loading(Painter& painter, std::string_view name, float fraction) {
  const glm::vec2 middle = painter.size() / 2.0F;
  painter.rectangle({}, painter.size(), palette::night);
  painter.text("HAIRPIN", middle - glm::vec2(0, 40), {56, Align::centre});
  painter.text(name, middle + glm::vec2(0, 50),
               {18, Align::centre, palette::pale, gfx::Face::text, 800});
  painter.meter(middle - glm::vec2(170, 6), {340, 6}, fraction, palette::yellow);
}

}  // namespace hairpin::ui
