#include "ui/menu/page_drawing.h"

#include "ui/dot_map.h"
#include "ui/flags.h"
#include "ui/medal_icon.h"
#include "ui/menu/layout.h"
#include "ui/palette.h"
#include "ui/route_map.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr float card_padding = 20, card_margin = 26, widest_card = 560, widest_tall_card = 440;
constexpr float heading_height = 34, fact_height = 24, card_row_height = 28, card_line_height = 21;
constexpr float widest_detailed_card = 590, detail_width = 150, row_flag_height = 14;
constexpr float medals_height = 44;
constexpr glm::vec2 card_map_size{150, 128};

bool is_tall(const Card& card) {
  constexpr std::size_t max_rows_below_car = 8;
  return card.shown_rows().size() > max_rows_below_car;
}

bool has_details(const Card& card) {
  return std::ranges::any_of(card.rows, [](const Card::Row& row) { return !row.detail.empty(); });
}

float outer_width_of(const Card& card, const Box& room) {
  const float plain_width = is_tall(card) ? widest_tall_card : widest_card;
  return std::min(room.size.x - 2 * card_margin,
                  has_details(card) ? widest_detailed_card : plain_width);
}

bool is_illustrated(const Card& card) { return card.map != nullptr || !card.pictures.empty(); }

/// Returns the height of a card's heading, facts, map and medals.
float head_height_of(const Card& card) {
  const float gap = card.facts.empty() || card.rows.empty() ? 0 : 6;
  return gap + (card.medals ? medals_height : 0) +
         std::max(heading_height + fact_height * card.facts.size(),
                  is_illustrated(card) ? card_map_size.y + 4 : 0);
}

float inner_height_of(const Card& card, std::size_t lines) {
  return head_height_of(card) + card_row_height * card.shown_rows().size() +
         card_line_height * lines + (lines == 0 ? 0 : 8);
}

TextStyle card_prose_style(const Card& card, const Box& room) {
  return {11.5F, Align::left, palette::pale, gfx::Face::text,
          outer_width_of(card, room) - 2 * card_padding};
}

void draw_illustration(Painter& painter, const Card& card, glm::vec2 low) {
  if (card.dot_map != nullptr) {
    low.x += card_map_size.x - card_map_size.y;
    draw_dot_map(painter, *card.dot_map, low, card_map_size.y);
  } else if (card.map != nullptr) {
    RouteMap(*card.map, low, card_map_size).draw(painter);
  }
  for (const gfx::Material& picture : card.pictures) {
    const glm::vec2 room = card_map_size / glm::vec2(1, card.pictures.size());
    const glm::vec2 size = fitted_size(picture, room - glm::vec2(0, 4));
    painter.picture(picture, low + (room - size) / 2.0F, size);
    low.y += room.y;
  }
}

/// A medal whose time is not known yet has its name in that place.
void draw_card_medals(Painter& painter, const game::MedalStanding& medals, glm::vec2 low,
                      float width) {
  constexpr float radius = 12;
  const float cell = width / count_of<game::MedalTier>;
  for (const game::MedalTier tier : all_of<game::MedalTier>()) {
    const bool is_won = medals.won >= tier;
    const glm::vec2 middle = low + glm::vec2(cell * index_of(tier) + radius, medals_height / 2);
    draw_medal(painter, tier, middle, radius, is_won);
    painter.text(medals.times_cs ? time_text((*medals.times_cs)[index_of(tier)]) : medal_name(tier),
                 middle + glm::vec2(radius + 7, 6),
                 {11.5F, Align::left, is_won ? palette::white : palette::pale, gfx::Face::text,
                  cell - 2 * radius - 12});
  }
}

void draw_card_row(Painter& painter, const Card& card, const Card::Row& row, glm::vec2 low,
                   float width) {
  if (row.marked)
    painter.rectangle(low - glm::vec2(8, 0), {width + 16, card_row_height - 1}, palette::yellow);
  if (row.ruled_off) painter.rectangle(low - glm::vec2(8, 2), {width + 16, 2}, palette::dim);
  const Rgba colour = row.marked ? palette::night : palette::white;
  const glm::vec2 base = low + glm::vec2(0, 20);
  float name_x = row.place.empty() ? 0 : 38;
  if (row.flag) draw_flag(painter, *row.flag, low + glm::vec2(name_x, 7), row_flag_height);
  if (std::ranges::any_of(card.rows, [](const Card::Row& each) { return each.flag.has_value(); }))
    name_x += row_flag_height * flag_aspect + 9;
  float name_end = width - 196;
  if (constexpr float min_name_width = 120;
      has_details(card) && name_end - detail_width - name_x >= min_name_width) {
    name_end -= detail_width;
    painter.text(
        row.detail, base + glm::vec2(name_end + 8, 0),
        {10.5F, Align::left, row.marked ? colour : palette::pale, gfx::Face::text, detail_width});
  }
  painter.text(row.place, base + glm::vec2(24, 0),
               {12.5F, Align::right, row.marked ? colour : palette::yellow});
  painter.text(row.name, base + glm::vec2(name_x, 0),
               {12.5F, Align::left, colour, gfx::Face::text, name_end - name_x});
  painter.text(row.figure, base + glm::vec2(width - 96, 0),
               {12.5F, Align::right, colour, gfx::Face::display, 96});
  const Rgba gap_colour = row.gap.starts_with('-') ? palette::green : palette::pale;
  painter.text(row.gap, base + glm::vec2(width, 0),
               {11.5F, Align::right, row.marked ? colour : gap_colour, gfx::Face::text, 88});
}

}  // namespace

glm::vec2 space_taken_by(const Card& card, const Box& room) {
  if (card.empty()) return {};
  if (is_tall(card)) return {outer_width_of(card, room) + card_margin, 0};
  return {0, head_height_of(card) + card_row_height * card.shown_rows().size() + 2 * card_padding +
                 card_margin};
}

void draw_fitted_card(const Painter& painter, const Card& card, const Box& room) {
  constexpr float min_room_width = 480;
  const float for_width = std::min(room.size.x / min_room_width, 1.0F);
  const std::size_t lines =
      painter.lines_of(card.text, card_prose_style(card, {{}, room.size / for_width})).size();
  const float height = inner_height_of(card, lines) + 2 * (card_padding + card_margin);
  const float factor = std::min(for_width, room.size.y / height);
  Painter smaller = painter.enlarged(factor);
  draw_card(smaller, card, {room.low / factor, room.size / factor});
}

void draw_card(Painter& painter, const Card& card, const Box& room) {
  const float outer_width = outer_width_of(card, room);
  const float width = outer_width - 2 * card_padding;
  const TextStyle prose = card_prose_style(card, room);
  const std::vector<std::string_view> lines = painter.lines_of(card.text, prose);
  const float facts_height = head_height_of(card);
  const float height = inner_height_of(card, lines.size());

  glm::vec2 low = room.high() - card_margin - card_padding - glm::vec2(width, height - 4);
  painter.rectangle(low - card_padding, {outer_width, height + 2 * card_padding - 4},
                    palette::card);
  draw_illustration(painter, card, low + glm::vec2(width - card_map_size.x, 0));
  const float facts_width = is_illustrated(card) ? width - card_map_size.x - card_padding : width;
  constexpr float flag_height = 20;
  const float indent = card.flag ? flag_height * flag_aspect + 12 : 0;
  if (card.flag) draw_flag(painter, *card.flag, low, flag_height);
  painter.text(card.heading, low + glm::vec2(indent, 18),
               {.cap_height = 17, .max_width = facts_width - indent});
  glm::vec2 place = low + glm::vec2(0, heading_height - 7);
  for (const auto& [name, value] : card.facts) {
    place.y += fact_height;
    const TextStyle label{11, Align::left, palette::pale, gfx::Face::text, facts_width / 2};
    painter.text(name, place, label);
    painter.text(value, place + glm::vec2(facts_width, 0),
                 {11.5F, Align::right, palette::white, gfx::Face::text,
                  facts_width - std::min(painter.width(name, label), label.max_width) - 12});
  }
  low.y += facts_height;
  if (card.medals)
    draw_card_medals(painter, *card.medals, low - glm::vec2(0, medals_height), width);
  for (const Card::Row& row : card.shown_rows()) {
    draw_card_row(painter, card, row, low, width);
    low.y += card_row_height;
  }
  for (const std::string_view line : lines)
    painter.text(line, low += glm::vec2(0, card_line_height), prose);
}

}  // namespace hairpin::ui
