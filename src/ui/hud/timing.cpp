#include "ui/hud/hud.h"

#include "core/math/floats.h"
#include "sim/race/progress.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr int split_shown_steps = 3 * content::steps_per_second;
constexpr float sectors_width = 220;

std::optional<int> gap_of(const Hud& hud, std::size_t split) {
  const auto& own = hud.car.split_steps;
  if (split >= own.size()) return std::nullopt;
  const std::vector<view::CarView>& cars = hud.source.view().cars;
  if (!hud.source.setup().pursuit || cars.size() != 2)
    return gap_at(hud.opposition, split, game::centiseconds_of(own[split]));
  // Until the car in the other lane reaches that split, the lead is still growing.
  const auto& other = cars[1 - hud.index].split_steps;
  return game::centiseconds_of(own[split] -
                               (split < other.size() ? other[split] : hud.source.view().step));
}

Rgba gap_colour(int gap_cs) { return gap_cs <= 0 ? palette::green : palette::red; }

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
    const std::optional<int> gap_cs = gap_of(hud, sector);
    const Rgba colour =
        gap_cs ? gap_colour(*gap_cs - std::exchange(last_gap_cs, *gap_cs)) : palette::white;
    painter.meter(low + glm::vec2(from, 0), {std::max(to - from - 2, 1.0F), 8},
                  (driven - from) / (to - from), colour);
    from = to;
  }
  painter.rectangle(low + glm::vec2(driven - 2, -3), {4, 14}, palette::yellow);
}

/// Returns the rows under the clock, each with a label, a value and a colour.
std::vector<std::tuple<std::string, std::string, Rgba>> timing_rows(const Hud& hud) {
  const auto& splits = hud.car.split_steps;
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
        tr("LAST"), clock_text(content::seconds_of(splits[laps_done * splits_per_lap - 1] - began)),
        palette::white);
  }
  if (hud.duel.kind == game::Duel::Kind::lap_points)
    rows.emplace_back(
        tr("POINTS"),
        fmt::format("{} / {}",
                    game::score_of(hud.duel, hud.source.view(), splits_per_lap).points[hud.index],
                    hud.duel.target),
        palette::yellow);
  if (splits.empty()) return rows;
  const int last = splits.back();
  if (laps == 1 && !hud.car.finished)
    rows.emplace_back(tr("SPLIT {}", splits.size()), clock_text(content::seconds_of(last)),
                      palette::white);
  if (const auto gap_cs = gap_of(hud, splits.size() - 1);
      gap_cs && (hud.car.finished || hud.source.view().step - last < split_shown_steps))
    rows.emplace_back(tr("GAP"), gap_text(*gap_cs), gap_colour(*gap_cs));
  return rows;
}

/// Returns the standings sorted by time. In a race with contact, the time field holds the position.
std::vector<game::Standing> standings_of(const Hud& hud) {
  const view::RaceView& race = hud.source.view();
  const auto& entries = hud.source.setup().entries;
  const auto& splits = hud.car.split_steps;
  std::vector<game::Standing> rows;
  if (hud.source.setup().contact && race.cars.size() > 1) {
    for (std::size_t car = 0; car < race.cars.size(); ++car)
      rows.push_back(
          {entries[car].driver, std::cmp_equal(car, hud.index), hud.source.place_of(car)});
  } else if (!splits.empty() && !hud.opposition.empty()) {
    rows.push_back({entries[hud.index].driver, true, game::centiseconds_of(splits.back())});
    for (const game::Timing& timing : hud.opposition) {
      if (splits.size() <= timing.splits_cs.size())
        rows.push_back({timing.driver, false, timing.splits_cs[splits.size() - 1]});
    }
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
  const int clock_steps = hud.car.finished ? hud.car.split_steps.back() : hud.source.view().step;
  painter.text(clock_text(content::seconds_of(clock_steps)), low + glm::vec2(sectors_width - 2, 51),
               {29, Align::right});
  glm::vec2 place = low + glm::vec2(0, 52);
  for (const auto& [label, figure, colour] : rows) {
    place.y += row_height;
    painter.text(label, place, {11, Align::left, palette::pale, gfx::Face::text, 110});
    painter.text(figure, place + glm::vec2(sectors_width, 0), {14, Align::right, colour});
  }
}

void draw_standings(Painter& painter, const Hud& hud) {
  constexpr int shown_rows = 3;
  const std::vector<game::Standing> rows = standings_of(hud);
  if (rows.empty()) return;
  const bool on_the_road = hud.source.setup().contact && hud.source.view().cars.size() > 1;
  const auto own = std::ranges::find_if(rows, &game::Standing::is_human);
  const int count = std::min(static_cast<int>(rows.size()), shown_rows);
  const int first = std::clamp(static_cast<int>(own - rows.begin()) - 1, 0,
                               static_cast<int>(rows.size()) - count);
  glm::vec2 low(hud_margin - 12);
  for (const game::Standing& row : std::span(rows).subspan(first, count)) {
    const Rgba colour = row.is_human ? palette::yellow : palette::white;
    painter.rectangle(low, {on_the_road ? 200 : 270, 28}, palette::panel);
    painter.text(std::to_string(row.place), low + glm::vec2(30, 20), {13, Align::right, colour});
    painter.text(row.driver, low + glm::vec2(42, 20),
                 {12, Align::left, colour, gfx::Face::text, 146});
    if (!on_the_road)
      painter.text(row.is_human ? time_text(row.time_cs) : gap_text(row.time_cs - own->time_cs),
                   low + glm::vec2(260, 20), {12, Align::right, colour});
    low.y += 30;
  }
}

}  // namespace hairpin::ui
