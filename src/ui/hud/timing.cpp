#include "ui/hud/hud.h"

#include "core/math/floats.h"
#include "sim/race/progress.h"
#include "ui/flags.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr int split_shown_cs = 3 * content::cs_per_s;
/// A place at a split says less the longer ago it was, so it is shown only for a while.
constexpr int place_shown_cs = 12 * content::cs_per_s;
constexpr float sectors_width = 220;

/// Returns the times so far of the other players, where each drives against the clock.
std::vector<game::Timing> other_players(const Hud& hud) {
  std::vector<game::Timing> others;
  if (!hud.split_screen || hud.source.setup().contact) return others;
  const std::vector<view::CarView>& cars = hud.source.view().cars;
  for (std::size_t car = 0; car < cars.size(); ++car) {
    if (std::cmp_equal(car, hud.index)) continue;
    others.push_back({.driver = hud.source.setup().entries[car].driver,
                      .splits_cs{cars[car].splits_cs.begin(), cars[car].splits_cs.end()}});
  }
  return others;
}

std::optional<game::SplitPosition> position_among_all(const Hud& hud, std::size_t split,
                                                      int own_cs) {
  const auto field = game::position_at(hud.opposition, split, own_cs);
  const auto players = game::position_at(other_players(hud), split, own_cs);
  if (!field || !players) return field ? field : players;
  return game::SplitPosition{field->place + players->place - 1, field->count + players->count - 1,
                             std::max(field->gap_cs, players->gap_cs)};
}

/// Returns true if the standings are the order on the road, and not the times at a split.
bool ranks_on_the_road(const Hud& hud) {
  return hud.source.view().cars.size() > 1 &&
         (hud.source.setup().contact || (hud.split_screen && hud.opposition.empty()));
}

std::optional<game::SplitPosition> position_of(const Hud& hud, std::size_t split) {
  const auto& own = hud.car.splits_cs;
  if (split >= own.size()) return std::nullopt;
  const int own_cs = own[split];
  const std::vector<view::CarView>& cars = hud.source.view().cars;
  if (!hud.source.setup().pursuit || cars.size() != 2)
    return position_among_all(hud, split, own_cs);
  // Until the car in the other lane reaches that split, the lead is still growing.
  const auto& other = cars[1 - hud.index].splits_cs;
  const int gap_cs = own_cs - (split < other.size() ? other[split] : hud.source.view().time_cs);
  return game::SplitPosition{gap_cs > 0 ? 2 : 1, 2, gap_cs};
}

/// The car must have passed a split.
int since_split_cs(const Hud& hud) {
  return hud.car.clock_cs(hud.source.view().time_cs) - hud.car.splits_cs.back();
}

Rgba gap_colour(int gap_cs) { return gap_cs <= 0 ? palette::green : palette::red; }

/// Against a single ghost or car, the gap says all that a place would.
bool is_in_a_field(game::SplitPosition position) { return position.count > 2; }

void draw_sectors(Painter& painter, const Hud& hud, glm::vec2 low) {
  const content::Route& route = hud.source.stage().route;
  const float race_m = to_float(sim::race_length_m(route, hud.source.setup()));
  const std::size_t splits_per_lap = route.splits_m.size();
  const float driven = hud.car.progress * sectors_width;
  float from = 0;
  int last_gap_cs = 0;
  for (std::size_t sector = 0; sector < splits_per_lap * hud.source.setup().laps; ++sector) {
    const float to = to_float(route.length_m * static_cast<int>(sector / splits_per_lap) +
                              route.splits_m[sector % splits_per_lap]) /
                     race_m * sectors_width;
    Rgba colour = palette::white;
    if (const auto position = position_of(hud, sector)) {
      const int lost_cs = position->gap_cs - std::exchange(last_gap_cs, position->gap_cs);
      colour = gap_colour(lost_cs);
      // An arrowhead points up from a sector that gained time, and down from one that lost it.
      const glm::vec2 base = low + glm::vec2((from + to - 2) / 2, lost_cs > 0 ? 8 : 0);
      const glm::vec2 half(std::min((to - from - 2) / 2, 7.0F), 0);
      painter.triangle(base - half, base + half, base + glm::vec2(0, lost_cs > 0 ? 7 : -7), colour);
    }
    painter.meter(low + glm::vec2(from, 0), {std::max(to - from - 2, 1.0F), 8},
                  (driven - from) / (to - from), colour);
    from = to;
  }
  painter.rectangle(low + glm::vec2(driven - 2, -3), {4, 14}, palette::yellow);
}

/// Returns the rows under the clock, each with a label, a value and a colour.
std::vector<std::tuple<std::string, std::string, Rgba>> timing_rows(const Hud& hud) {
  const auto& splits = hud.car.splits_cs;
  const std::size_t splits_per_lap = hud.source.stage().route.splits_m.size();
  const std::size_t laps = hud.source.setup().laps;
  const std::size_t laps_done = splits.size() / splits_per_lap;
  std::vector<std::tuple<std::string, std::string, Rgba>> rows;
  if (laps > 1)
    rows.emplace_back(tr("LAP"), fmt::format("{} / {}", std::min(laps_done + 1, laps), laps),
                      palette::white);
  if (laps > 1 && laps_done > 0) {
    const int began = laps_done == 1 ? 0 : splits[(laps_done - 1) * splits_per_lap - 1];
    rows.emplace_back(
        tr("LAST"),
        clock_text(content::seconds_of_cs(splits[laps_done * splits_per_lap - 1] - began)),
        palette::white);
  }
  if (hud.duel.kind == game::Duel::Kind::lap_points)
    rows.emplace_back(
        tr("POINTS"),
        fmt::format("{} / {}",
                    game::score_of(hud.duel, hud.source.view(), splits_per_lap).points[hud.index],
                    hud.duel.target),
        palette::yellow);
  if (hud.car.penalty_cs > 0)
    rows.emplace_back(tr("PENALTY"), tr("+{} s", hud.car.penalty_cs / content::cs_per_s),
                      palette::orange);
  if (splits.empty()) return rows;
  if (laps == 1 && !hud.car.finished)
    rows.emplace_back(tr("SPLIT {}", splits.size()),
                      clock_text(content::seconds_of_cs(splits.back())), palette::white);
  const bool is_fresh = since_split_cs(hud) < split_shown_cs;
  if (const auto position = position_of(hud, splits.size() - 1);
      position && !is_in_a_field(*position) && is_fresh)
    rows.emplace_back(tr("GAP"), gap_text(position->gap_cs), gap_colour(position->gap_cs));
  return rows;
}

/// Draws the place at the last split and the gap to the best, such as "3rd  +1.20".
void draw_position(Painter& painter, game::SplitPosition position, glm::vec2 low) {
  painter.rectangle(low - glm::vec2(12, 0), {sectors_width + 24, 44}, palette::panel);
  painter.text(ordinal_text(position.place), low + glm::vec2(0, 32),
               {20, Align::left, palette::yellow, gfx::Face::display, 84});
  painter.text(gap_text(position.gap_cs), low + glm::vec2(sectors_width, 32),
               {20, Align::right, gap_colour(position.gap_cs), gfx::Face::display, 130});
}

/// Returns the standings sorted by time. In the order on the road, that field holds the position.
std::vector<game::Standing> standings_of(const Hud& hud) {
  const view::RaceView& race = hud.source.view();
  const auto& entries = hud.source.setup().entries;
  const auto& splits = hud.car.splits_cs;
  std::vector<game::Standing> rows;
  if (ranks_on_the_road(hud)) {
    for (std::size_t car = 0; car < race.cars.size(); ++car)
      rows.push_back(
          {entries[car].driver, std::cmp_equal(car, hud.index), hud.source.place_of(car)});
  } else if (!splits.empty() && since_split_cs(hud) < place_shown_cs && !hud.opposition.empty()) {
    rows.push_back({entries[hud.index].driver, true, splits.back()});
    std::vector<game::Timing> others = other_players(hud);
    others.insert(others.end(), hud.opposition.begin(), hud.opposition.end());
    for (const game::Timing& timing : others) {
      if (const std::optional<int> split_cs = timing.split_cs(splits.size() - 1))
        rows.push_back({.driver = timing.driver, .time_cs = *split_cs, .country = timing.country});
    }
    if (rows.size() == 1) return {};
  }
  return game::by_time(game::Leaderboard::Kind::stage, rows).rows;
}

}  // namespace

void draw_timing(Painter& painter, const Hud& hud) {
  constexpr float row_height = 25;
  const auto rows = timing_rows(hud);
  const glm::vec2 low(painter.size().x - hud_margin - sectors_width, hud_margin);
  painter.rectangle(low - 12.0F, {sectors_width + 24, 76 + row_height * rows.size()},
                    palette::panel);
  draw_sectors(painter, hud, low);
  const int clock_cs = hud.car.clock_cs(hud.source.view().time_cs);
  painter.text(clock_text(content::seconds_of_cs(clock_cs)), low + glm::vec2(sectors_width - 2, 51),
               {29, Align::right});
  glm::vec2 place = low + glm::vec2(0, 52);
  for (const auto& [label, figure, colour] : rows) {
    place.y += row_height;
    painter.text(label, place, {11, Align::left, palette::pale, gfx::Face::text, 110});
    painter.text(figure, place + glm::vec2(sectors_width, 0), {14, Align::right, colour});
  }
  if (hud.car.splits_cs.empty() || since_split_cs(hud) >= place_shown_cs) return;
  if (const auto position = position_of(hud, hud.car.splits_cs.size() - 1);
      position && is_in_a_field(*position))
    draw_position(painter, *position, place + glm::vec2(0, 14));
}

void draw_standings(Painter& painter, const Hud& hud) {
  constexpr int shown_rows = 3;
  const std::vector<game::Standing> rows = standings_of(hud);
  if (rows.empty()) return;
  const bool on_the_road = ranks_on_the_road(hud);
  const auto own = std::ranges::find_if(rows, &game::Standing::is_human);
  const int count = std::min(static_cast<int>(rows.size()), shown_rows);
  const int first = std::clamp(static_cast<int>(own - rows.begin()) - 1, 0,
                               static_cast<int>(rows.size()) - count);
  const float flag_room =
      std::ranges::any_of(rows, [](const game::Standing& row) { return row.country.has_value(); })
          ? 28
          : 0;
  glm::vec2 low(hud_margin - 12);
  for (const game::Standing& row : std::span(rows).subspan(first, count)) {
    const Rgba colour = row.is_human ? palette::yellow : palette::white;
    painter.rectangle(low, {on_the_road ? 200 : 270 + flag_room, 28}, palette::panel);
    if (row.is_human) painter.rectangle(low, {5, 28}, colour);
    if (row.country) draw_flag(painter, *row.country, low + glm::vec2(40, 7), 14);
    painter.text(std::to_string(row.place), low + glm::vec2(30, 20), {13, Align::right, colour});
    painter.text(row.driver, low + glm::vec2(42 + flag_room, 20),
                 {12, Align::left, colour, gfx::Face::text, 146});
    if (!on_the_road)
      painter.text(row.is_human ? time_text(row.time_cs) : gap_text(row.time_cs - own->time_cs),
                   low + glm::vec2(260 + flag_room, 20), {12, Align::right, colour});
    low.y += 30;
  }
}

}  // namespace hairpin::ui
