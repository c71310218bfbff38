#include "ui/trial/comparison_chart.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/math/floats.h"
#include "ui/hud/hud.h"
#include "ui/palette.h"
#include "ui/text_format.h"
#include "ui/trial/target_names.h"

namespace hairpin::ui {
namespace {

constexpr float chart_padding = 18, axis_width = 44, chart_head_height = 48, plot_title_height = 26;
constexpr float number_radius = 10;
constexpr Rgba grid_line{255, 255, 255, 30};
constexpr TextStyle axis_text{10, Align::right, palette::pale, gfx::Face::text};
constexpr TextStyle plot_title{10.5F, Align::left, palette::pale, gfx::Face::text, 190};

/// Returns the part of the chart between two fractions of its height, without its title.
Box chart_part(const Box& box, float from, float to, float indent, float title_height) {
  constexpr float foot_height = 30;
  const float height = box.size.y - chart_head_height - foot_height;
  return {
      box.low + glm::vec2(chart_padding + indent, chart_head_height + height * from + title_height),
      glm::max(
          glm::vec2(box.size.x - 2 * chart_padding - indent, height * (to - from) - title_height),
          1.0F)};
}

/// Returns the smallest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is `least` or more.
float round_tick(float least) {
  const float decade = std::pow(10.0F, std::floor(std::log10(least)));
  for (const float multiple : {1.0F, 2.0F, 5.0F}) {
    if (decade * multiple >= least) return decade * multiple;
  }
  return decade * 10;
}

/// Draws a plot's horizontal grid lines, with their values.
void draw_value_axis(Painter& painter, const Box& plot, float low, float high, bool is_signed) {
  constexpr float least_spacing = 26;
  const float tick = round_tick((high - low) * least_spacing / plot.size.y);
  for (auto line = static_cast<int>(std::ceil(low / tick)); line * tick <= high; ++line) {
    const float y = plot.high().y - plot.size.y * (line * tick - low) / (high - low);
    painter.rectangle({plot.low.x, y}, {plot.size.x, 1}, line == 0 ? palette::faint : grid_line);
    painter.text(fmt::format("{}{:g}", is_signed && line > 0 ? "+" : "", line * tick),
                 {plot.low.x - 7, y + 5}, axis_text);
  }
}

/// Samples a function of distance about every two units across a plot.
std::vector<float> sampled_across(const Box& plot, float length_m, const auto& value_at) {
  std::vector<float> values(static_cast<std::size_t>(plot.size.x / 2) + 2);
  for (std::size_t index = 0; index < values.size(); ++index)
    values[index] = value_at(length_m * (index / (values.size() - 1.0F)));
  return values;
}

std::vector<glm::vec2> plotted(const Box& plot, const std::vector<float>& values, float low,
                               float high) {
  std::vector<glm::vec2> points(values.size());
  for (std::size_t index = 0; index < values.size(); ++index)
    points[index] = plot.low + plot.size * glm::vec2(index / (values.size() - 1.0F),
                                                     (high - values[index]) / (high - low));
  return points;
}

/// A gain is dashed, so that it differs from a loss in more than colour.
void draw_gain_or_loss(Painter& painter, std::span<const glm::vec2> path, int gap_cs, float width) {
  if (gap_cs >= 0) {
    painter.line(path, width, gap_cs == 0 ? palette::pale : palette::red);
    return;
  }
  for (std::size_t first = 0; first + 1 < path.size(); first += 3)
    painter.line(path.subspan(first, std::min<std::size_t>(3, path.size() - first)), width,
                 palette::green);
}

}  // namespace

ComparisonChart::ComparisonChart(const content::Route& route,
                                 const game::TimeComparison& comparison, const Box& box,
                                 bool mirrored)
    : route_(route),
      comparison_(comparison),
      box_(box),
      map_box_(chart_part(box, 0, 0.45F, 0, 0)),
      speed_box_(chart_part(box, 0.45F, 0.77F, axis_width - chart_padding, plot_title_height)),
      gap_box_(chart_part(box, 0.77F, 1, axis_width - chart_padding, plot_title_height + 6)),
      map_(route, map_box_.low + 14.0F, glm::max(map_box_.size - 28.0F, 1.0F), mirrored) {}

bool ComparisonChart::share_a_lap(std::size_t sector, std::size_t other) const {
  const auto lap_of = [this](std::size_t index) {
    return std::floor(comparison_.sectors[index].corner_m / to_float(route_.length_m));
  };
  return lap_of(sector) == lap_of(other);
}

glm::vec2 ComparisonChart::map_place(float at_m) const {
  return map_.place_of(to_float(route_.position_at(route_.wrapped(to_fixed(at_m)))));
}

std::vector<glm::vec2> ComparisonChart::map_path(const game::Sector& sector) const {
  constexpr float step_m = 3, shortest_piece = 2.5F;
  std::vector<glm::vec2> path{map_place(sector.from_m)};
  for (int step = 1; sector.from_m + step * step_m < sector.to_m; ++step) {
    const glm::vec2 place = map_place(sector.from_m + step * step_m);
    if (glm::distance(place, path.back()) > shortest_piece) path.push_back(place);
  }
  if (const glm::vec2 end = map_place(sector.to_m); glm::distance(end, path.back()) > 0.1F)
    path.push_back(end);
  return path;
}

float ComparisonChart::x_of(float at_m) const {
  return speed_box_.low.x + speed_box_.size.x * at_m / comparison_.own.length_m();
}

std::vector<std::size_t> ComparisonChart::numbered(std::size_t selected) const {
  std::vector<std::size_t> order = comparison_.by_loss(), shown;
  std::ranges::stable_partition(order, [selected](std::size_t index) { return index == selected; });
  std::vector<glm::vec2> taken{map_place(0), map_place(0) + glm::vec2(0, 17)};
  for (const std::size_t index : order) {
    if (comparison_.sectors[index].number == 0 || !share_a_lap(index, selected)) continue;
    const glm::vec2 place = number_place(index);
    const auto overlaps = [place](glm::vec2 other) {
      return glm::distance(place, other) < 2 * number_radius;
    };
    if (index != selected && std::ranges::any_of(taken, overlaps)) continue;
    taken.push_back(place);
    shown.push_back(index);
  }
  return shown;
}

glm::vec2 ComparisonChart::number_place(std::size_t sector) const {
  // It stands on the outside of the corner, so that it hides none of it.
  constexpr float apex_m = 15, span_m = 40;
  const auto place_past_entry = [&](float metres) {
    return map_place(std::clamp(comparison_.sectors[sector].corner_m + metres, 0.0F,
                                comparison_.own.length_m()));
  };
  const glm::vec2 apex = place_past_entry(apex_m), before = place_past_entry(apex_m - span_m);
  const glm::vec2 chord = place_past_entry(apex_m + span_m) - before + glm::vec2(1e-3F, 0);
  const glm::vec2 side = glm::normalize(glm::vec2(chord.y, -chord.x));
  return apex + side * (glm::dot(side, apex - before) < 0 ? -1.8F : 1.8F) * number_radius;
}

void ComparisonChart::draw_map(Painter& painter, std::size_t selected) const {
  const std::vector<game::Sector>& sectors = comparison_.sectors;
  const std::vector<std::size_t> order = comparison_.by_loss();
  const int widest_cs =
      std::max({sectors[order.front()].gap_cs, -sectors[order.back()].gap_cs, 20});
  painter.line(map_path(sectors[selected]), 17, palette::yellow);
  painter.line(map_path(sectors[selected]), 13, palette::night);
  for (std::size_t index = 0; index < sectors.size(); ++index) {
    const int gap_cs = sectors[index].gap_cs;
    if (share_a_lap(index, selected))
      draw_gain_or_loss(painter, map_path(sectors[index]), gap_cs,
                        2 + 8.0F * std::abs(gap_cs) / widest_cs);
  }
  painter.disc(map_place(0), 6, palette::white);
  painter.text(tr("Start"), map_place(0) + glm::vec2(0, 21),
               {9.5F, Align::centre, palette::white, gfx::Face::text});
  const auto worst = std::span(order).first(std::min<std::size_t>(order.size(), 3));
  for (const std::size_t index : numbered(selected)) {
    const glm::vec2 middle = number_place(index);
    const bool stands_out =
        index == selected || (sectors[index].gap_cs > 0 && std::ranges::count(worst, index) > 0);
    if (stands_out)
      painter.disc(middle, number_radius, index == selected ? palette::yellow : palette::white);
    painter.text(std::to_string(sectors[index].number), middle + glm::vec2(0, 4.5F),
                 {9, Align::centre, stands_out ? palette::night : palette::pale, gfx::Face::text});
  }
}

void ComparisonChart::draw_speeds(Painter& painter, Units units) const {
  // The figures are those that the driver saw on the dial.
  const float per_m_per_s = comparison_.own.speedometer_scale() *
                            static_cast<float>(3.6 / (units == Units::metric ? 1 : km_per_mile));
  const auto speeds_of = [&](const game::RunTrace& trace) {
    float last_m = 0;
    return sampled_across(speed_box_, trace.length_m(), [&](float at_m) {
      return trace.slowest_m_per_s(std::exchange(last_m, at_m), at_m) * per_m_per_s;
    });
  };
  const std::vector<float> own = speeds_of(comparison_.own), other = speeds_of(comparison_.other);
  const float top = std::max({std::ranges::max(own), std::ranges::max(other), 10.0F}) * 1.03F;
  painter.text(tr("Speed, {}", speed_unit(units)), speed_box_.low - glm::vec2(0, 9), plot_title);
  draw_value_axis(painter, speed_box_, 0, top, false);
  painter.line(plotted(speed_box_, other, 0, top), 1.4F, palette::blue);
  painter.line(plotted(speed_box_, own, 0, top), 2.6F, palette::yellow);
}

void ComparisonChart::draw_gap(Painter& painter, Units units) const {
  constexpr float least_range_s = 1;
  const float length_m = comparison_.own.length_m();
  const std::vector<float> gaps = sampled_across(
      gap_box_, length_m, [this](float at_m) { return comparison_.gap_cs_at(at_m) / 100.0F; });
  const float low = std::ranges::min(gaps);
  const float high = std::max(std::ranges::max(gaps), low + least_range_s);
  painter.text(tr("Seconds behind"), gap_box_.low - glm::vec2(0, 9), plot_title);
  const std::vector<glm::vec2> points = plotted(gap_box_, gaps, low, high);
  const float level = gap_box_.low.y + gap_box_.size.y * high / (high - low);
  for (std::size_t index = 1; index < points.size(); ++index) {
    Rgba fill = gaps[index] > 0 ? palette::red : palette::green;
    fill.a = 90;
    painter.rectangle({points[index - 1].x, std::min(level, points[index].y)},
                      {points[index].x - points[index - 1].x, std::abs(level - points[index].y)},
                      fill);
  }
  draw_value_axis(painter, gap_box_, low, high, true);
  painter.line(points, 1.8F, palette::white);

  const auto unit_m = static_cast<float>(1000 * (units == Units::metric ? 1 : km_per_mile));
  const float tick_m =
      unit_m * round_tick(std::max(length_m / unit_m * 80 / gap_box_.size.x, 0.1F));
  for (int tick = 1; tick * tick_m < length_m * 0.98F; ++tick)
    painter.text(distance_text(tick * tick_m, units), {x_of(tick * tick_m), gap_box_.high().y + 19},
                 {10, Align::centre, palette::pale, gfx::Face::text});
}

void ComparisonChart::draw_legend(Painter& painter, const Labels& labels) const {
  const TextStyle style{10.5F, Align::right, palette::white, gfx::Face::text,
                        std::max(speed_box_.size.x / 2 - 100, 40.0F)};
  glm::vec2 end(speed_box_.high().x, speed_box_.low.y - 9);
  const auto add_key = [&](const std::string& name, Rgba colour, float width) {
    painter.text(name, end, style);
    end.x -= std::min(painter.width(name, style), style.max_width) + 26;
    painter.rectangle(end - glm::vec2(0, 5 + width / 2), {20, width}, colour);
    end.x -= 14;
  };
  add_key(labels.other, palette::blue, 1.6F);
  add_key(labels.own, palette::yellow, 3.4F);

  const auto add_map_key = [&](const std::string& name, int gap_cs, float y) {
    std::array<glm::vec2, 9> path{};
    for (std::size_t index = 0; index < path.size(); ++index)
      path[index] = map_box_.low + glm::vec2(3.0F * index, y);
    draw_gain_or_loss(painter, path, gap_cs, 4);
    painter.text(name, path.back() + glm::vec2(8, 5), plot_title);
  };
  add_map_key(tr("Lost"), 1, 8);
  add_map_key(tr("Won"), -1, 28);
}

void ComparisonChart::draw(Painter& painter, const Labels& labels, std::size_t selected) const {
  const game::Sector& sector = comparison_.sectors[selected];
  painter.rectangle(box_.low, box_.size, palette::night);
  painter.text(sector_name(sector, labels.units), box_.low + glm::vec2(chart_padding, 34),
               {.cap_height = 16, .max_width = box_.size.x - 2 * chart_padding - 110});
  painter.text(gap_text(sector.gap_cs), box_.low + glm::vec2(box_.size.x - chart_padding, 34),
               {16, Align::right, sector.gap_cs > 0 ? palette::red : palette::green});
  for (const Box& plot : {speed_box_, gap_box_})
    painter.rectangle({x_of(sector.from_m), plot.low.y},
                      {std::max(x_of(sector.to_m) - x_of(sector.from_m), 2.0F), plot.size.y},
                      {255, 255, 255, 44});
  draw_map(painter, selected);
  draw_speeds(painter, labels.units);
  draw_gap(painter, labels.units);
  draw_legend(painter, labels);
}

std::optional<std::size_t> ComparisonChart::sector_at(glm::vec2 place, std::size_t selected) const {
  if (Box{speed_box_.low, gap_box_.high() - speed_box_.low}.contains(place))
    return comparison_.sector_at((place.x - speed_box_.low.x) / speed_box_.size.x *
                                 comparison_.own.length_m());
  for (const std::size_t index : numbered(selected)) {
    if (glm::distance(place, number_place(index)) < number_radius) return index;
  }
  std::optional<std::size_t> nearest;
  float range = 36;
  for (std::size_t index = 0; index < comparison_.sectors.size(); ++index) {
    if (!share_a_lap(index, selected)) continue;
    for (const glm::vec2 point : map_path(comparison_.sectors[index])) {
      if (glm::distance(point, place) >= range) continue;
      range = glm::distance(point, place);
      nearest = index;
    }
  }
  return nearest;
}

}  // namespace hairpin::ui
