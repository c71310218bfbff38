#include "ui/hud/split_screen.h"

#include <algorithm>
#include <numeric>

#include "core/math/floats.h"
#include "sim/race/progress.h"
#include "ui/palette.h"
#include "ui/route_map.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr std::array player_colours{palette::yellow, palette::blue, palette::green,
                                    palette::orange};
constexpr std::size_t players_beside_spare_quarter = 3;

/// The number tells the players apart where the colour does not.
void draw_player_badge(Painter& painter, std::size_t player, glm::vec2 middle) {
  painter.disc(middle, 11, player_colours[player]);
  painter.text(std::to_string(player + 1), middle + glm::vec2(0, 6),
               {12, Align::centre, palette::night});
}

/// Returns a car's time once it has one, and until then how far it is behind the leader.
std::string progress_text(const game::RaceSource& race, const view::CarView& car,
                          const view::CarView& leader, Units units) {
  if (car.finished) return time_text(car.splits_cs.back());
  if (car.has_retired()) return tr("Retired");
  if (&car == &leader || !leader.is_running()) {
    const double race_m = to_double(sim::race_length_m(race.stage().route, race.setup()));
    return tr("{} to go", distance_text(race_m * (1 - car.progress), units));
  }
  constexpr float yards_per_m = 1.0936F;
  const float behind_m = std::max(leader.at_m - car.at_m, 0.0F);
  return units == Units::metric ? tr("+{:.0f} m", behind_m)
                                : tr("+{:.0f} yd", behind_m * yards_per_m);
}

void draw_spare_quarter(Painter& painter, const game::RaceSource& race, Units units) {
  constexpr float margin = 24, list_width = 330, heading_height = 44;
  const glm::vec2 size = painter.size() / 2.0F;
  const glm::vec2 low = size + margin;
  const std::vector<view::CarView>& cars = race.view().cars;
  painter.rectangle(size, size, palette::night);
  painter.text(race.stage().name, low + glm::vec2(0, 20),
               {.cap_height = 20, .max_width = list_width});

  std::vector<std::size_t> order(cars.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&race](std::size_t car) { return race.place_of(car); });
  const float row_height = std::min((size.y - 2 * margin - heading_height) / cars.size(), 44.0F);
  glm::vec2 place = low + glm::vec2(0, heading_height + row_height / 2);
  for (const std::size_t car : order) {
    const bool is_player = car < players_beside_spare_quarter;
    const Rgba colour = is_player ? palette::white : palette::dim;
    painter.text(ordinal_text(race.place_of(car)), place + glm::vec2(0, 7),
                 {14, Align::left, colour, gfx::Face::display, 42});
    if (is_player) draw_player_badge(painter, car, place + glm::vec2(60, 0));
    painter.text(race.setup().entries[car].driver, place + glm::vec2(80, 7),
                 {14, Align::left, colour, gfx::Face::text, 124});
    painter.text(progress_text(race, cars[car], cars[order.front()], units),
                 place + glm::vec2(list_width, 7),
                 {13, Align::right, colour, gfx::Face::text, 120});
    place.y += row_height;
  }

  const glm::vec2 indent(list_width + margin, 0);
  const RouteMap map(race.stage().route, low + indent, size - 2 * margin - indent,
                     race.setup().cheats.has(content::Cheat::mirror));
  map.draw(painter);
  for (std::size_t car = cars.size(); car-- > 0;) {
    if (car < players_beside_spare_quarter) {
      draw_player_badge(painter, car, map.place_of(cars[car].position));
    } else {
      map.mark(painter, cars[car].position, palette::dim);
    }
  }
}

}  // namespace

gfx::Viewport split_viewport(glm::ivec2 size, int views, SplitLayout layout, int index) {
  glm::ivec2 grid(2);
  if (views <= 2)
    grid = layout == SplitLayout::stacked ? glm::ivec2(1, views) : glm::ivec2(views, 1);
  const glm::ivec2 cell(index % grid.x, index / grid.x);
  const glm::ivec2 low = size * cell / grid;
  const glm::ivec2 high = size * (cell + 1) / grid;
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

float hud_scale(std::size_t views, SplitLayout layout, const gfx::Viewport& view) {
  // Any narrower, and the pace notes would have no room between the standings and the clock.
  constexpr float min_width_units = 940, half_height_scale = 1.5F;
  if (views > 2) return std::min(Painter::size_of(view).x / min_width_units, half_height_scale);
  return views == 2 && layout == SplitLayout::stacked ? half_height_scale : 1;
}

void draw_between_views(Painter& painter, std::size_t views, const Settings& settings,
                        const game::RaceSource& race) {
  if (views < 2) return;
  if (views == players_beside_spare_quarter) draw_spare_quarter(painter, race, settings.units);
  for (const SplitLayout layout : all_of<SplitLayout>()) {
    if (views == 2 && layout != settings.split_layout) continue;
    glm::vec2 size = painter.size();
    size[layout == SplitLayout::stacked ? 1 : 0] = 4;
    painter.rectangle((painter.size() - size) / 2.0F, size, palette::night);
  }
}

void draw_player_tag(Painter& painter, const game::RaceSource& race, int player) {
  constexpr TextStyle style{13, Align::left, palette::white, gfx::Face::text, 180};
  const std::string text = fmt::format("{}  ·  {}", race.setup().entries[player].driver,
                                       ordinal_text(race.place_of(player)));
  const float width = std::min(painter.width(text, style), style.max_width) + 46;
  const glm::vec2 low((painter.size().x - width) / 2, painter.size().y - 36);
  painter.rectangle(low, {width, 30}, palette::panel);
  draw_player_badge(painter, player, low + glm::vec2(17, 15));
  painter.text(text, low + glm::vec2(36, 21), style);
}

}  // namespace hairpin::ui
