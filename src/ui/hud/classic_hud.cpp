#include "ui/hud/classic_hud.h"

#include <algorithm>
#include <array>
#include <vector>

#include "core/math/floats.h"
#include "ui/hud/note_signs.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

TextStyle instrument_style(float cap_height, Align align, Rgba colour = palette::white) {
  return {.cap_height = cap_height, .align = align, .colour = colour, .is_instrument = true};
}

/// `foot` is the right end of the figure's baseline. The unit follows it.
void draw_classic_speed(Painter& painter, const Hud& hud, glm::vec2 foot, float cap_height) {
  constexpr glm::vec2 unit_room(38, 16);
  const Units units = hud.settings.units;
  painter.text(speed_text(hud.car, units), foot, instrument_style(cap_height, Align::right));
  const gfx::Material& unit =
      units == Units::metric ? painter.presentation->km_per_h : painter.presentation->mph;
  foot.x += 5;
  if (unit.texture) {
    const glm::vec2 size = fitted_size(unit, unit_room);
    painter.picture(unit, foot - glm::vec2(0, size.y), size);
  } else {
    painter.text(speed_unit(units), foot, {10, Align::left, palette::pale, gfx::Face::text});
  }
}

float draw_classic_dial(Painter& painter, const Hud& hud, glm::vec2 corner) {
  constexpr float side = 210;
  // The needle starts at the bottom, and reaches the limiter three quarters of a turn later.
  const glm::vec2 needle =
      clock_hand(-180 + 270 * std::min(hud.car.rpm / hud.car.limiter_rpm, 1.03F));
  const glm::vec2 middle = corner - side / 2;
  painter.picture(painter.presentation->dial, corner - side, glm::vec2(side));
  painter.line(std::array{middle - needle * 10.0F, middle + needle * (0.42F * side)}, 3.5F,
               palette::red);
  painter.disc(middle, 7, palette::night);
  painter.text(gear_text(hud.car), middle + glm::vec2(52, 46),
               instrument_style(28, Align::right, palette::yellow));
  draw_classic_speed(painter, hud, middle + glm::vec2(66, 82), 22);
  return side;
}

float draw_classic_rev_bar(Painter& painter, const Hud& hud, glm::vec2 corner) {
  constexpr float figures_height = 46;
  const content::Presentation& art = *painter.presentation;
  const glm::vec2 size = fitted_size(art.unlit_rev_bar, {275, 100});
  const glm::vec2 low = corner - size - glm::vec2(0, figures_height);
  painter.picture(art.unlit_rev_bar, low, size);
  painter.picture(art.lit_rev_bar, low, size, {},
                  std::clamp(hud.car.rpm / hud.car.limiter_rpm, 0.0F, 1.0F));
  painter.text(gear_text(hud.car), corner - glm::vec2(170, 6),
               instrument_style(32, Align::right, palette::yellow));
  draw_classic_speed(painter, hud, corner - glm::vec2(46, 6), 32);
  return size.y + figures_height;
}

struct ShownSign {
  std::size_t picture;
  Rgba tint;
  bool mirrored = false;
};

/// A call has an arrow if it is a bend, and a hazard sign if it warns of something.
void add_signs_of(const content::PaceNote& note, std::vector<ShownSign>& signs) {
  using Note = content::PaceNote;
  constexpr std::array<std::size_t, 9> arrows{6, 6, 5, 4, 3, 2, 2, 1, 0};
  const bool is_bend = note.side != content::Side::none;
  if (is_bend)
    signs.push_back(
        {arrows[index_of(note.grade)], colour_of_bend(note), note.side == content::Side::left});
  const bool is_severe = note.warning == Note::Warning::caution || note.has(Note::Feature::jump);
  if (is_severe || note.warning == Note::Warning::care || note.has(Note::Feature::crest) ||
      note.has(Note::Feature::jump_maybe))
    signs.push_back(
        {content::Presentation::hazard_sign, is_severe ? palette::red : palette::yellow});
}

}  // namespace

std::optional<float> draw_classic_gauges(Painter& painter, const Hud& hud, RevCounter counter) {
  if (painter.presentation == nullptr || counter == RevCounter::bar) return std::nullopt;
  const content::Presentation& art = *painter.presentation;
  const glm::vec2 corner = painter.size() - (hud_margin - 12);
  const bool wants_bar =
      counter == RevCounter::digital ||
      art.digital_rev_counters.contains(hud.source.setup().entries[hud.index].car);
  if (wants_bar && art.unlit_rev_bar.texture) return draw_classic_rev_bar(painter, hud, corner);
  if (counter == RevCounter::dial && art.dial.texture)
    return draw_classic_dial(painter, hud, corner);
  return std::nullopt;
}

void draw_classic_notes(Painter& painter, const content::Presentation::Signs& signs,
                        std::span<const content::PaceNote> called, const view::CarView& car,
                        glm::vec2 top) {
  constexpr float side = 76, gap = 8;
  constexpr std::size_t max_signs = 3;
  constexpr Fixed linked_within_m = 25_fx;
  std::vector<ShownSign> shown;
  Fixed last_m;
  for (const content::PaceNote& note : called) {
    if (to_fixed(car.at_m) >= shown_until_m(note)) continue;
    const bool is_linked = note.at_m - last_m < linked_within_m ||
                           note.lead == content::PaceNote::Lead::and_then ||
                           note.lead == content::PaceNote::Lead::into;
    if (!shown.empty() && !is_linked) break;
    add_signs_of(note, shown);
    last_m = note.at_m;
  }
  shown.resize(std::min(shown.size(), max_signs));
  glm::vec2 middle = top + glm::vec2((side + gap) * (1.0F - shown.size()) / 2, side / 2);
  for (const ShownSign& each : shown) {
    const content::Presentation::Sign& sign = signs[each.picture];
    const glm::vec2 size =
        fitted_size(sign.picture, glm::vec2(side)) * glm::vec2(each.mirrored ? -1 : 1, 1);
    painter.picture(sign.picture, middle - size / 2.0F, size, sign.is_grey ? each.tint : Rgba());
    middle.x += side + gap;
  }
}

}  // namespace hairpin::ui
