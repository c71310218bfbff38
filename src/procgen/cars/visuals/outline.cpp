#include "procgen/cars/visuals/outline.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hairpin::procgen {
namespace {

constexpr float fine_outline_tolerance_m = 0.001F;

struct BezierCorner {
  glm::vec3 from, control, to;

  [[nodiscard]] glm::vec3 at(float t) const {
    return glm::mix(glm::mix(from, control, t), glm::mix(control, to, t), t);
  }
};

BezierCorner bezier_corner(std::span<const RoundedCorner> corners, std::size_t index, bool closed) {
  const std::size_t count = corners.size();
  const auto rounding_m = [&](std::size_t at) {
    return closed || (at > 0 && at + 1 < count) ? corners[at].rounding_m : 0;
  };
  const glm::vec3 point = corners[index].point;
  // Two corners share the segment between them, and leave a little of it straight.
  const auto towards = [&](std::size_t other) {
    const float wanted_m = rounding_m(index) + rounding_m(other);
    const float room_m =
        std::max({glm::distance(point, corners[other].point), wanted_m / 0.97F, 1e-6F});
    return glm::mix(point, corners[other].point, rounding_m(index) / room_m);
  };
  return {towards((index + count - 1) % count), point, towards((index + 1) % count)};
}

}  // namespace

std::vector<glm::vec3> sample_evenly(std::span<const RoundedCorner> corners, int straight_steps,
                                     int corner_steps) {
  std::vector<glm::vec3> points{corners.front().point};
  points.reserve(corners.size() * (straight_steps + corner_steps));
  for (std::size_t index = 1; index < corners.size(); ++index) {
    const BezierCorner curve = bezier_corner(corners, index, false);
    const glm::vec3 start = points.back();
    for (int step = 1; step <= straight_steps; ++step)
      points.push_back(glm::mix(start, curve.from, static_cast<float>(step) / straight_steps));
    for (int step = 1; step <= corner_steps && index + 1 < corners.size(); ++step)
      points.push_back(curve.at(static_cast<float>(step) / corner_steps));
  }
  return points;
}

std::vector<glm::vec3> sample_within(std::span<const RoundedCorner> corners, bool closed,
                                     float tolerance_m) {
  std::vector<glm::vec3> points;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const BezierCorner curve = bezier_corner(corners, index, closed);
    // This is how far the middle of the curve is from its chord.
    const float bulge_m =
        std::sqrt(squared_distance_to_segment(curve.control, curve.from, curve.to)) / 2;
    if (bulge_m < tolerance_m * 0.7F) {
      points.push_back(curve.control);
      continue;
    }
    const int steps = static_cast<int>(std::ceil(std::sqrt(bulge_m / tolerance_m) - 0.2F));
    for (int step = 0; step <= steps; ++step)
      points.push_back(curve.at(static_cast<float>(step) / steps));
  }
  return points;
}

glm::vec4 read_mm(const TomlValue& list, glm::vec4 otherwise) {
  const std::vector<TomlValue> items = list.items();
  if (items.size() > 4) list.fail("may have at most four numbers");
  for (std::size_t index = 0; index < items.size(); ++index)
    otherwise[static_cast<int>(index)] = items[index].number() / 1000;
  return otherwise;
}

float read_mm(const TomlValue& table, std::string_view key, float otherwise_m) {
  return table.has(key) ? table[key].number() / 1000 : otherwise_m;
}

std::vector<RoundedCorner> read_corners(const TomlValue& list, float rounding_m) {
  std::vector<RoundedCorner> corners;
  for (const TomlValue& item : list.items()) {
    const glm::vec4 values = read_mm(item, {0, 0, rounding_m, 0});
    corners.push_back({{values.x, values.y, 0}, values.z});
  }
  return corners;
}

Outline::Outline(std::vector<RoundedCorner> corners)
    : corners_(std::move(corners)), low_(1e9F), high_(-1e9F) {
  polygon_ = polygon(fine_outline_tolerance_m);
  for (const glm::vec2 point : polygon_) {
    low_ = glm::min(low_, point);
    high_ = glm::max(high_, point);
  }
}

Outline Outline::box(glm::vec2 low, glm::vec2 high, float rounding_m) {
  return Outline({{{low, 0}, rounding_m},
                  {{high.x, low.y, 0}, rounding_m},
                  {{high, 0}, rounding_m},
                  {{low.x, high.y, 0}, rounding_m}});
}

Outline Outline::circle(glm::vec2 centre, float radius_m) {
  Outline outline;
  outline.radius_m_ = radius_m;
  outline.low_ = centre - radius_m;
  outline.high_ = centre + radius_m;
  outline.polygon_ = outline.polygon(fine_outline_tolerance_m);
  return outline;
}

Outline Outline::read(const TomlValue& table) {
  const float rounding_m = read_mm(table, "round", 0);
  if (table.has("points")) return Outline(read_corners(table["points"], rounding_m));
  if (table.has("circle")) {
    const glm::vec4 values = read_mm(table["circle"]);
    return circle(values, values.z);
  }
  const glm::vec4 values = read_mm(table["box"]);
  return box(values, {values.z, values.w}, rounding_m);
}

std::vector<glm::vec2> Outline::polygon(float tolerance_m) const {
  std::vector<glm::vec2> points;
  for (const glm::vec3 point : sample_within(corners_, true, tolerance_m))
    points.emplace_back(point);
  const int sides = radius_m_ > 0 ? std::max(sides_within(radius_m_, tolerance_m), 8) : 0;
  for (int side = 0; side < sides; ++side) {
    const float angle_rad = glm::two_pi<float>() * (side + 0.5F) / sides;
    points.push_back(middle() + radius_m_ * glm::vec2(std::cos(angle_rad), std::sin(angle_rad)));
  }
  return points;
}

float Outline::distance_m(glm::vec2 point) const {
  if (radius_m_ > 0) return glm::distance(point, middle()) - radius_m_;
  float nearest = 1e9F;
  glm::vec2 from = polygon_.back();
  for (const glm::vec2 to : polygon_)
    nearest = std::min(nearest, squared_distance_to_segment(point, std::exchange(from, to), to));
  return polygon_contains(polygon_, point) ? -std::sqrt(nearest) : std::sqrt(nearest);
}

bool polygon_contains(std::span<const glm::vec2> polygon, glm::vec2 point) {
  bool inside = false;
  glm::vec2 from = polygon.back();
  for (const glm::vec2 to : polygon) {
    if ((from.y > point.y) != (to.y > point.y))
      inside ^= (cross_2d(to - from, point - from) > 0) == (to.y > from.y);
    from = to;
  }
  return inside;
}

int sides_within(float radius_m, float tolerance_m) {
  const float half_sides = glm::half_pi<float>() * std::sqrt(radius_m / (2 * tolerance_m));
  return 2 * std::max(static_cast<int>(std::ceil(half_sides)), 2);
}

}  // namespace hairpin::procgen
