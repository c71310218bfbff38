#include "ui/school/school_panels.h"

#include <array>

#include "ui/hud/note_signs.h"
#include "ui/medal_icon.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

/// A backing as wide as a card, which shrinks with its contents to fit the room.
struct SchoolPanel {
  static constexpr float width = 560, margin = 26, padding = 14, gap = 10;

  SchoolPanel(const Painter& whole, const Box& room, float height)
      : scale(std::min((room.size.x - 2 * margin) / width, 1.0F)),
        painter(whole.enlarged(scale)),
        low(glm::vec2(room.high().x - margin, room.low.y + margin) / scale - glm::vec2(width, 0)),
        below{room.low + glm::vec2(0, (height + gap) * scale),
              room.size - glm::vec2(0, (height + gap) * scale)} {
    painter.rectangle(low, {width, height}, palette::card);
  }

  [[nodiscard]] static float column_width(std::size_t count) {
    return (width - 2 * padding) / static_cast<float>(count);
  }
  /// Returns the middle of the top of one of `count` equal columns.
  [[nodiscard]] glm::vec2 column(std::size_t index, std::size_t count) const {
    return low + glm::vec2(padding + column_width(count) * (static_cast<float>(index) + 0.5F), 0);
  }

  float scale;
  Painter painter;
  glm::vec2 low;
  Box below;
};

}  // namespace

Box draw_sign_key(const Painter& painter, const Box& room) {
  using enum content::PaceNote::Grade;
  constexpr std::array grades{six, five, four, three, two, one, hairpin};
  constexpr std::array advice{tr_noop("Fastest"), tr_noop("Fast"), tr_noop("Ease off"),
                              tr_noop("Brake"),   tr_noop("Slow"), tr_noop("Very slow"),
                              tr_noop("Slowest")};
  SchoolPanel panel(painter, room, 150);
  const float width = SchoolPanel::column_width(grades.size()) - 4;
  panel.painter.text(tr("Six is fast, and one is slow"), panel.low + glm::vec2(20, 32),
                     {.cap_height = 15, .max_width = SchoolPanel::width - 40});
  for (std::size_t index = 0; index < grades.size(); ++index) {
    const content::PaceNote call{.grade = grades[index], .side = content::Side::right};
    const glm::vec2 top = panel.column(index, grades.size());
    draw_pace_notes(panel.painter, {&call, 1}, {}, top + glm::vec2(0, 38), width - 8);
    panel.painter.text(tr(advice[index]), top + glm::vec2(0, 138),
                       {10, Align::centre, colour_of_bend(call), gfx::Face::text, width});
  }
  return panel.below;
}

Box draw_lesson_medals(const Painter& painter, const Box& room, const game::MedalTimes& times_cs,
                       std::optional<game::MedalTier> won) {
  SchoolPanel panel(painter, room, 70);
  for (std::size_t index = 0; index < times_cs.size(); ++index) {
    const auto tier = static_cast<game::MedalTier>(index);
    const glm::vec2 top = panel.column(index, times_cs.size());
    draw_medal(panel.painter, tier, top + glm::vec2(-42, 35), 18, won >= tier);
    panel.painter.text(medal_name(tier), top + glm::vec2(-16, 30),
                       {10, Align::left, medal_colour(tier), gfx::Face::text, 80});
    panel.painter.text(time_text(times_cs[index]), top + glm::vec2(-16, 51),
                       {.cap_height = 13, .max_width = 80});
  }
  return panel.below;
}

Box draw_school_medals(const Painter& painter, const Box& room,
                       std::span<const std::optional<game::MedalTier>> medals, std::size_t marked) {
  SchoolPanel panel(painter, room, 76);
  for (std::size_t index = 0; index < medals.size(); ++index) {
    const glm::vec2 top = panel.column(index, medals.size());
    if (const std::optional<game::MedalTier> medal = medals[index]) {
      draw_medal(panel.painter, *medal, top + glm::vec2(0, 29), 16);
    } else {
      panel.painter.disc(top + glm::vec2(0, 29), 4, palette::faint);
    }
    panel.painter.text(std::to_string(index + 1), top + glm::vec2(0, 64),
                       {11, Align::centre, index + 1 == marked ? palette::yellow : palette::dim});
  }
  return panel.below;
}

}  // namespace hairpin::ui
