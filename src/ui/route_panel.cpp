#include "ui/route_panel.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/data_credits.h"
#include "ui/palette.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

constexpr double metres_a_foot = 0.3048;

/// Writes a word on a plate, which is centred on `middle` but stays inside `bounds`.
void draw_map_label(Painter& painter, const std::string& text, glm::vec2 middle,
                    const Box& bounds) {
  const TextStyle style{10.5F, Align::centre, palette::white, gfx::Face::text, bounds.size.x - 40};
  const glm::vec2 half(std::min(painter.width(text, style), style.max_width) / 2 + 9, 12);
  middle = glm::clamp(middle, bounds.low + half, bounds.low + bounds.size - half);
  painter.rectangle(middle - half, 2.0F * half, palette::card);
  painter.text(text, middle + glm::vec2(0, style.cap_height / 2), style);
}

/// Returns the largest of 1, 2 and 5 times a power of ten that is at most `limit`.
double round_figure_below(double limit) {
  const double power = std::pow(10, std::floor(std::log10(limit)));
  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

}  // namespace

RoutePanel::RoutePanel(const RoutePreview& preview, RoutePart part, const Box& room)
    : preview_(preview), part_(part), room_(room) {
  constexpr float margin = 26, gap = 14, profile_height = 76, credits_height = 40;
  const float below_map = gap + profile_height + credits_height;
  const float width = std::min(room.size.x - 2 * margin,
                               (room.size.y - 2 * margin - below_map) * RoutePreview::map_aspect);
  const glm::vec2 map_size(width, width / RoutePreview::map_aspect);
  map_ = {room.low + (room.size - map_size - glm::vec2(0, below_map)) / 2.0F, map_size};
  profile_ = {map_.low + glm::vec2(0, map_size.y + gap), {width, profile_height}};
}

std::size_t RoutePanel::index_at(double distance_m) const {
  const double fraction = std::clamp(distance_m / preview_.length_m, 0.0, 1.0);
  return std::lround((part_.reversed ? 1 - fraction : fraction) * (preview_.points.size() - 1));
}

glm::vec2 RoutePanel::on_map(std::size_t index) const {
  return map_.low + preview_.points[index] * map_.size;
}

std::vector<glm::vec2> RoutePanel::path(double from_m, double to_m) const {
  constexpr float min_segment = 1.5F;
  const auto [first, last] = std::minmax({index_at(from_m), index_at(to_m)});
  std::vector<glm::vec2> points{on_map(first)};
  for (std::size_t index = first; index <= last; ++index) {
    if (glm::distance(on_map(index), points.back()) > min_segment) points.push_back(on_map(index));
  }
  return points;
}

std::optional<double> RoutePanel::distance_at(glm::vec2 place) const {
  if (profile_.contains(place))
    return preview_.length_m * (place.x - profile_.low.x) / profile_.size.x;
  if (!map_.contains(place)) return std::nullopt;
  std::optional<double> nearest_m;
  float nearest_gap = 40;
  for (std::size_t index = 0; index < preview_.points.size(); ++index) {
    const double distance_m = preview_.length_m * index / (preview_.points.size() - 1);
    const float gap = glm::distance(on_map(index_at(distance_m)), place);
    if (gap >= nearest_gap) continue;
    nearest_gap = gap;
    nearest_m = distance_m;
  }
  return nearest_m;
}

void RoutePanel::draw_map(Painter& painter) const {
  if (preview_.relief.texture) {
    painter.picture(preview_.relief, map_.low, map_.size);
  } else {
    painter.rectangle(map_.low, map_.size, {34, 44, 62});
  }
  const std::vector<glm::vec2> whole = path(0, preview_.length_m);
  painter.line(whole, 4, palette::panel);
  painter.line(whole, 1.8F, palette::white);
  const std::vector<glm::vec2> chosen = path(part_.start_m, part_.finish_m);
  painter.line(chosen, 6.5F, palette::night);
  painter.line(chosen, 3.4F, palette::yellow);
}

void RoutePanel::draw_ends(Painter& painter) const {
  const glm::vec2 start = on_map(index_at(part_.start_m));
  const glm::vec2 finish = on_map(index_at(part_.finish_m));
  // The labels face away from each other, so that they never overlap.
  const glm::vec2 apart(0, start.y < finish.y ? 26 : -26);
  for (const auto& [place, colour] : {std::pair(finish, palette::red), {start, palette::green}}) {
    painter.disc(place, 9, palette::night);
    painter.disc(place, 6.5F, colour);
  }
  draw_map_label(painter, tr("Finish"), finish + apart, map_);
  draw_map_label(painter, tr("Start"), start - apart, map_);
}

void RoutePanel::draw_scale(Painter& painter, Units units) const {
  const bool is_metric = units == Units::metric;
  const double map_width = preview_.map_width_m / 1000 / (is_metric ? 1 : km_per_mile);
  const double figure = round_figure_below(map_width / 5);
  const auto length = static_cast<float>(map_.size.x * figure / map_width);
  const glm::vec2 low = map_.low + glm::vec2(0, map_.size.y - 28);
  const std::string text = fmt::format("{:g} {}", figure, is_metric ? "km" : "mi");
  const TextStyle style{10, Align::left, palette::white, gfx::Face::text};
  painter.rectangle(low, {length + painter.width(text, style) + 32, 28}, palette::panel);
  painter.rectangle(low + glm::vec2(12, 13), {length, 3}, palette::white);
  painter.text(text, low + glm::vec2(length + 20, 19), style);
}

void RoutePanel::draw_profile(Painter& painter, Units units) const {
  constexpr float min_range_m = 100, base_height = 8;
  constexpr Rgba outside{74, 86, 106};
  const std::vector<float>& heights_m = preview_.heights_m;
  const auto [low_m, high_m] =
      heights_m.empty() ? std::ranges::minmax_result<float>{} : std::ranges::minmax(heights_m);
  const float scale = (profile_.size.y - base_height - 22) / std::max(high_m - low_m, min_range_m);
  const glm::vec2 foot = profile_.low + glm::vec2(0, profile_.size.y);
  const int columns = static_cast<int>(profile_.size.x / 2);
  const float column_width = profile_.size.x / columns;
  for (int column = 0; column < columns; ++column) {
    const double distance_m = preview_.length_m * (column + 0.5) / columns;
    const float height =
        base_height + (heights_m.empty() ? 0 : (heights_m[index_at(distance_m)] - low_m) * scale);
    const bool is_chosen = distance_m >= part_.start_m && distance_m <= part_.finish_m;
    painter.rectangle(foot + glm::vec2(column * column_width, -height), {column_width, height},
                      is_chosen ? palette::yellow : outside);
  }
  std::array<std::string, 2> figures;
  for (const std::size_t end : {0, 1}) {
    const double distance_m = end == 0 ? part_.start_m : part_.finish_m;
    const float x = (profile_.size.x - 3) * distance_m / preview_.length_m;
    painter.rectangle(profile_.low + glm::vec2(x, 18), {3, profile_.size.y - 18},
                      end == 0 ? palette::green : palette::red);
    if (heights_m.empty()) continue;
    const float height_m = heights_m[index_at(distance_m)];
    figures[end] = units == Units::metric ? fmt::format("{:.0f} m", height_m)
                                          : fmt::format("{:.0f} ft", height_m / metres_a_foot);
  }
  const std::string length = distance_text(part_.finish_m - part_.start_m, units);
  painter.text(heights_m.empty() ? length : tr("{}, from {} to {}", length, figures[0], figures[1]),
               profile_.low + glm::vec2(0, 11),
               {11.5F, Align::left, palette::white, gfx::Face::text, profile_.size.x});
}

void RoutePanel::draw(Painter& painter, Units units) const {
  painter.rectangle(room_.low, room_.size, palette::night);
  draw_map(painter);
  draw_scale(painter, units);
  draw_ends(painter);
  draw_profile(painter, units);
  DataCredits(painter, preview_.credits, profile_.size.x)
      .draw(painter, profile_.low + glm::vec2(0, profile_.size.y + 8));
}

void RoutePanel::draw_caption(Painter& painter, const std::string& text,
                              std::optional<float> fraction) const {
  const float width = std::min(map_.size.x - 24, 380.0F);
  const glm::vec2 low = map_.low + glm::vec2((map_.size.x - width) / 2, 12);
  painter.rectangle(low, {width, fraction ? 54 : 34}, palette::card);
  painter.text(text, low + glm::vec2(width / 2, 23),
               {11.5F, Align::centre, palette::white, gfx::Face::text, width - 32});
  if (fraction) painter.meter(low + glm::vec2(16, 35), {width - 32, 8}, *fraction, palette::yellow);
}

}  // namespace hairpin::ui
