#include "ui/data_credits.h"

#include <algorithm>

#include "ui/palette.h"

namespace hairpin::ui {
namespace {

constexpr float credit_line_height = 15;

}  // namespace

DataCredits::DataCredits(const Painter& painter, std::span<const std::string> credits,
                         float max_width)
    : style_{8.5F, Align::left, palette::pale, gfx::Face::text, max_width} {
  // A stage file can have any credits, and they must not cover the picture.
  constexpr std::size_t max_lines = 10;
  for (const std::string& credit : credits) {
    for (const std::string_view line : painter.lines_of(credit, style_)) {
      if (lines_.size() == max_lines) return;
      lines_.push_back(line);
      size_ = {std::clamp(painter.width(line, style_), size_.x, max_width),
               size_.y + credit_line_height};
    }
  }
}

void DataCredits::draw(Painter& painter, glm::vec2 top_left) const {
  glm::vec2 place = top_left - glm::vec2(0, 3);
  for (const std::string_view line : lines_)
    painter.text(line, place += glm::vec2(0, credit_line_height), style_);
}

}  // namespace hairpin::ui
