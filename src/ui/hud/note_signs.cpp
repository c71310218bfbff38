#include "ui/hud/note_signs.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "core/math/floats.h"
#include "ui/hud/note_parts.h"
#include "ui/hud/pictograms.h"
#include "ui/palette.h"

namespace hairpin::ui {
namespace {

using content::PaceNote;

// A card has a strip for the distance and the warning, and under it a row of tiles.
constexpr float strip_height = 17, tile_height = 82;
constexpr float first_tile_width = 80, tile_width = 58;

std::string in_capitals(std::string text) {
  std::ranges::transform(text, text.begin(),
                         [](char letter) { return static_cast<char>(std::toupper(letter)); });
  return text;
}

/// Draws centred text that shrinks as far as it must to fit, and so is never cut short.
void draw_fitted(Painter& painter, const std::string& text, glm::vec2 place, float cap_height,
                 float max_width, Rgba colour = palette::white) {
  TextStyle style{cap_height, Align::centre, colour};
  const std::string capitals = in_capitals(text);
  style.cap_height *= max_width / std::max(painter.width(capitals, style), max_width);
  painter.text(capitals, place, style);
}

/// Draws an arrow that turns further the slower the bend is.
void draw_bend_arrow(Painter& painter, const PaceNote& note, glm::vec2 middle) {
  constexpr std::array turns_deg{45.0F, 24.0F, 42.0F, 62.0F, 84.0F, 104.0F, 124.0F, 152.0F, 180.0F};
  constexpr float width = 8;
  const float turn_deg = (note.square ? 90 : turns_deg[index_of(note.grade)]) *
                         (note.side == content::Side::left ? -1 : 1);
  const float step = 2 + std::abs(turn_deg) / 150;
  std::array<glm::vec2, 17> path{};
  glm::vec2 low{};
  glm::vec2 high{};
  for (std::size_t index = 1; index < path.size(); ++index) {
    const float turned = note.square ? (index - 9.0F) / 3 : (index - 5.0F) / 9;
    path[index] = path[index - 1] + clock_hand(turn_deg * std::clamp(turned, 0.0F, 1.0F)) * step;
    low = glm::min(low, path[index]);
    high = glm::max(high, path[index]);
  }
  const glm::vec2 tip = path.back() + clock_hand(turn_deg) * width * arrowhead_length;
  const glm::vec2 shift = middle - (glm::min(low, tip) + glm::max(high, tip)) / 2.0F;
  for (glm::vec2& point : path) point += shift;
  draw_arrow(painter, path, width, colour_of_bend(note));
}

/// Draws a bend's arrow, and under it the grade as a figure with its plus or minus, or as a word.
void draw_bend_tile(Painter& painter, const PaceNote& note, glm::vec2 top) {
  constexpr float trim_side = 14;
  draw_bend_arrow(painter, note, top + glm::vec2(0, 30));
  const bool is_flat = note.flat && note.grade == PaceNote::Grade::six;
  const bool has_figure = note.grade != PaceNote::Grade::none &&
                          note.grade < PaceNote::Grade::open_hairpin && !note.square && !is_flat;
  const float trim_width = note.trim == PaceNote::Trim::none ? 0 : trim_side + 3;
  const glm::vec2 foot = top + glm::vec2(-trim_width / 2, tile_height - 6);
  float half_width = (first_tile_width - 8 - trim_width) / 2;
  if (has_figure) {
    half_width = 9;
    painter.text(std::to_string(7 - index_of(note.grade)), foot, {19, Align::centre});
  } else {
    const PaceNote word{.flat = is_flat, .square = note.square, .grade = note.grade};
    draw_fitted(painter, content::text_of(word), foot - glm::vec2(0, 3), 12, 2 * half_width);
  }
  if (note.trim != PaceNote::Trim::none)
    draw_pictogram(painter, content::words_of({.trim = note.trim}).front(),
                   foot + glm::vec2(half_width + 3 + trim_side / 2, -9), trim_side);
}

void draw_part_tile(Painter& painter, const NotePart& part, glm::vec2 top, float width,
                    bool has_caption) {
  constexpr std::array size_scales{1.0F, 0.72F, 1.1F};
  const bool is_first = width == first_tile_width;
  const float side = (is_first ? 46 : 39) * size_scales[index_of(part.size)];
  draw_pictogram(painter, part.pictogram, top + glm::vec2(0, has_caption ? 29 : tile_height / 2),
                 side, part.flipped);
  const float cap_height = is_first ? 10 : 8.5F;
  const glm::vec2 foot = top + glm::vec2(0, tile_height - (part.detail.empty() ? 10 : 17));
  if (has_caption) {
    draw_fitted(painter, part.caption, foot, cap_height, width - 6);
    draw_fitted(painter, part.detail, foot + glm::vec2(0, 12.5F), cap_height, width - 6);
  }
  if (part.edge == content::Side::none) return;
  // A bar marks the side of the road that the object is on.
  const float bar_x = part.edge == content::Side::left ? 1.5F - width / 2 : width / 2 - 5;
  painter.rectangle(top + glm::vec2(bar_x, 5), {3.5F, 48}, palette::red);
}

/// One call on the HUD.
struct NoteCard {
  const PaceNote& note;
  bool has_captions = true;
  std::vector<NotePart> parts = parts_of(note);

  [[nodiscard]] bool has_bend() const { return note.side != content::Side::none; }
  [[nodiscard]] float width() const {
    return first_tile_width + tile_width * (parts.size() - (has_bend() ? 0 : 1));
  }

  void draw_strip(Painter& painter, glm::vec2 low) const {
    constexpr std::array colours{palette::night, palette::yellow, palette::red};
    const std::string text = content::text_of({.lead = note.lead, .warning = note.warning});
    painter.rectangle(low, {width(), strip_height}, colours[index_of(note.warning)]);
    draw_fitted(painter, text, low + glm::vec2(width() / 2, 13.5F), 10, width() - 6,
                note.warning == PaceNote::Warning::care ? palette::night : palette::white);
  }

  void draw(Painter& painter, glm::vec2 low) const {
    constexpr Rgba backing{14, 20, 34, 216}, divider{255, 255, 255, 36};
    draw_strip(painter, low);
    low.y += strip_height;
    painter.rectangle(low, {width(), tile_height}, backing);
    float x = 0;
    if (has_bend()) {
      draw_bend_tile(painter, note, low + glm::vec2(first_tile_width / 2, 0));
      x = first_tile_width;
    }
    for (const NotePart& part : parts) {
      const float tile = x == 0 ? first_tile_width : tile_width;
      if (x > 0) painter.rectangle(low + glm::vec2(x - 0.5F, 6), {1, tile_height - 12}, divider);
      draw_part_tile(painter, part, low + glm::vec2(x + tile / 2, 0), tile, has_captions);
      x += tile;
    }
  }
};

/// Writes what the captions of a card would say, centred under `top`.
void draw_large_words(Painter& painter, const NoteCard& card, glm::vec2 top, float max_width) {
  constexpr float line_height = 27, padding = 8;
  std::string words;
  for (const NotePart& part : card.parts) {
    if (!words.empty() && !part.caption.empty()) words += ", ";
    words += part.detail.empty() ? part.caption : part.caption + " " + part.detail;
  }
  if (words.empty()) return;
  words = in_capitals(words);
  const TextStyle style{16, Align::centre, palette::white, gfx::Face::display, max_width};
  for (const std::string_view line : painter.lines_of(words, style)) {
    const float width = std::min(painter.width(line, style), max_width) + 2 * padding;
    painter.rectangle(top - glm::vec2(width / 2, 0), {width, line_height}, palette::card);
    painter.text(line, top + glm::vec2(0, 21.5F), style);
    top.y += line_height;
  }
}

}  // namespace

Rgba colour_of_bend(const PaceNote& note) {
  constexpr std::array colours{palette::white,  palette::green,  palette::green,
                               palette::yellow, palette::yellow, palette::orange,
                               palette::orange, palette::red,    palette::red};
  return colours[index_of(note.grade)];
}

Fixed shown_until_m(const PaceNote& note) { return note.at_m + 6_fx + note.length_m / 2; }

void draw_note_sign(Painter& painter, const PaceNote& note, glm::vec2 middle, float side) {
  if (note.side == content::Side::none || note.layout != PaceNote::Layout::none) {
    const NotePart part = parts_of(note).front();
    draw_pictogram(painter, part.pictogram, middle, side, part.flipped);
    return;
  }
  constexpr float arrow_side = 54;
  Painter scaled = painter.enlarged(side / arrow_side);
  draw_bend_arrow(scaled, note, middle * arrow_side / side);
}

void draw_pace_notes(Painter& painter, std::span<const PaceNote> called, const view::CarView& car,
                     glm::vec2 top, float max_width, bool large_words) {
  // Later calls are smaller than the next, and are left out before that one shrinks by much.
  constexpr float gap = 8, later_scale = 0.8F, min_scale = 0.85F, third_card_room = 0.7F;
  constexpr std::size_t max_cards = 3;
  const Fixed at_m = to_fixed(car.at_m);
  std::vector<NoteCard> cards;
  float width = 0;
  for (const PaceNote& note : called) {
    if (at_m >= shown_until_m(note)) continue;
    NoteCard card{note, !large_words};
    const float wider = cards.empty() ? card.width() : width + gap + card.width() * later_scale;
    if (cards.size() == max_cards ||
        (!cards.empty() &&
         wider > max_width * (cards.size() == 1 ? 1 / min_scale : third_card_room)))
      break;
    cards.push_back(std::move(card));
    width = wider;
  }
  const float fit = max_width / std::max(width, max_width);
  if (large_words && !cards.empty())
    draw_large_words(painter, cards.front(), top + glm::vec2(0, (strip_height + tile_height) * fit),
                     max_width);
  top.x -= width * fit / 2;
  for (const NoteCard& card : cards) {
    const float scale = fit * (&card == cards.data() ? 1 : later_scale);
    Painter scaled = painter.enlarged(scale);
    card.draw(scaled, top / scale);
    top.x += card.width() * scale + gap * fit;
  }
}

std::vector<PaceNote> notes_ahead(const content::Route& route, std::span<const PaceNote> of_a_lap,
                                  const view::CarView& car, bool mirrored) {
  constexpr float warning_s = 2.5F, min_warning_m = 30;
  const Fixed at_m = to_fixed(car.at_m);
  const Fixed until_m =
      at_m + to_fixed(std::max(glm::length(car.velocity) * warning_s, min_warning_m));
  const Fixed lap_m = route.loop ? at_m - route.wrapped(at_m) : 0_fx;
  std::vector<PaceNote> notes;
  for (int lap = 0; lap < (route.loop ? 2 : 1); ++lap) {
    for (PaceNote note : of_a_lap) {
      const Fixed shift_m = lap_m + route.length_m * lap;
      if (note.due_m > until_m - shift_m) return notes;
      note.at_m += shift_m;
      if (at_m < shown_until_m(note)) notes.push_back(mirrored ? content::mirrored(note) : note);
    }
  }
  return notes;
}

}  // namespace hairpin::ui
