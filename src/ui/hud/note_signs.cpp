#include "ui/hud/note_signs.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <string>

#include "core/math/floats.h"
#include "ui/palette.h"

namespace hairpin::ui {
namespace {

constexpr float sign_side = 74;
constexpr std::size_t max_signs = 2;

void draw_arrow(Painter& painter, const content::PaceNote& note, glm::vec2 middle) {
  constexpr std::array turns_deg{0.0F, 24.0F, 42.0F, 62.0F, 84.0F, 104.0F, 124.0F, 152.0F, 180.0F};
  constexpr std::array colours{palette::white,  palette::green,  palette::green,
                               palette::yellow, palette::yellow, palette::orange,
                               palette::orange, palette::red,    palette::red};
  const float turn_deg =
      turns_deg[index_of(note.grade)] * (note.side == content::Side::left ? -1 : 1);
  std::array<glm::vec2, 17> path{};
  glm::vec2 low{};
  glm::vec2 high{};
  for (std::size_t index = 1; index < path.size(); ++index) {
    path[index] =
        path[index - 1] + clock_hand(turn_deg * std::clamp((index - 5.0F) / 9, 0.0F, 1.0F)) *
                              (2 + std::abs(turn_deg) / 140);
    low = glm::min(low, path[index]);
    high = glm::max(high, path[index]);
  }
  const glm::vec2 ahead = clock_hand(turn_deg);
  const glm::vec2 tip = path.back() + ahead * 14.0F;
  const glm::vec2 shift = middle - (glm::min(low, tip) + glm::max(high, tip)) / 2.0F;
  for (glm::vec2& point : path) point += shift;
  const glm::vec2 barb = glm::vec2(-ahead.y, ahead.x) * 10.0F;
  painter.line(path, 8, colours[index_of(note.grade)]);
  painter.triangle(path.back() - barb, path.back() + barb, tip + shift,
                   colours[index_of(note.grade)]);
}

/// Returns the note's one or two most important words.
std::string caption_of(const content::PaceNote& note) {
  // The co-driver has no word for a ford.
  if (note.side == content::Side::none && note.passage == content::PaceNote::Passage::through &&
      note.feature == content::PaceNote::Feature::ditch)
    return "WATER";
  content::PaceNote gist{.grade = note.grade};
  if (note.side == content::Side::none)
    gist = {.feature = note.feature,
            .tail = note.feature == content::PaceNote::Feature::none
                        ? note.tail
                        : content::PaceNote::Tail::none};
  if (gist.grade == content::PaceNote::Grade::open_hairpin)
    gist.grade = content::PaceNote::Grade::hairpin;
  std::string caption = content::text_of(gist);
  caption.erase(0, caption.find('_') + 1);
  std::ranges::transform(caption, caption.begin(),
                         [](char letter) { return static_cast<char>(std::toupper(letter)); });
  return caption;
}

void draw_sign(Painter& painter, const content::PaceNote& note, glm::vec2 top) {
  const glm::vec2 middle = top + glm::vec2(0, sign_side / 2);
  painter.rectangle(middle - sign_side / 2, {sign_side, sign_side + 18}, palette::panel);
  if (note.side != content::Side::none) {
    draw_arrow(painter, note, middle);
  } else {
    const bool grave = note.warning == content::PaceNote::Warning::caution ||
                       note.feature == content::PaceNote::Feature::jump;
    painter.triangle(middle + glm::vec2(0, -23), middle + glm::vec2(25, 20),
                     middle + glm::vec2(-25, 20), grave ? palette::red : palette::yellow);
    painter.text("!", middle + glm::vec2(0, 14),
                 {22, Align::centre, palette::night, gfx::Face::text});
  }
  painter.text(caption_of(note), top + glm::vec2(0, sign_side + 10), {10, Align::centre});
}

}  // namespace

void draw_pace_notes(Painter& painter, std::span<const content::PaceNote> called,
                     const view::CarView& car, glm::vec2 top) {
  constexpr float pitch = sign_side + 14;
  constexpr Fixed shown_past_m = 6_fx;
  const Fixed at_m = to_fixed(car.at_m);
  BoundedList<const content::PaceNote*, max_signs> shown;
  for (const content::PaceNote& note : called) {
    if (at_m < note.at_m + shown_past_m && !shown.full()) shown.push_back(&note);
  }
  top.x -= pitch * (shown.size() - 1.0F) / 2;
  for (const content::PaceNote* note : shown) {
    draw_sign(painter, *note, top);
    top.x += pitch;
  }
}

}  // namespace hairpin::ui
