#include "procgen/cars/visuals/loft.h"

#include <algorithm>
#include <cmath>

namespace hairpin::procgen {
namespace {

constexpr int plan_straight_steps = 8, plan_corner_steps = 24;
constexpr int section_straight_steps = 3, section_corner_steps = 6, top_steps = 10;

glm::vec3 normal_of(const CrownedSurface& surface, glm::vec3 point) {
  constexpr float step_m = 0.02F;
  const auto rise = [&](float x, float z) {
    return surface.height_m(point.x - x, point.z - z) - surface.height_m(point.x + x, point.z + z);
  };
  return glm::normalize(glm::vec3(rise(step_m, 0), 2 * step_m, rise(0, step_m)));
}

/// Appends a column that goes up `wall`, round its last corner, and over `top` to the centre line.
/// `ends_m` is the extent of the top along the car.
void add_loft_column(Loft& loft, std::vector<RoundedCorner> wall, const CrownedSurface& top,
                     glm::vec2 ends_m) {
  const glm::vec3 edge = wall.back().point;
  const float below_m = wall[wall.size() - 2].point.y;
  // The columns of each end fan in towards a point of the centre line.
  const float fan_m = std::min(0.6F, 0.4F * (ends_m.y - ends_m.x));
  const float along = (edge.z - ends_m.x) / (ends_m.y - ends_m.x);
  const glm::vec3 spine(0, edge.y,
                        std::lerp(std::clamp(edge.z, ends_m.x + fan_m, ends_m.y - fan_m),
                                  std::lerp(ends_m.x + fan_m, ends_m.y - fan_m, along), 0.1F));
  wall.push_back({spine});
  std::vector<glm::vec3> points = sample_evenly(wall, section_straight_steps, section_corner_steps);
  points.resize(points.size() - section_straight_steps);
  const glm::vec3 start = points.back();
  for (int step = 1; step <= top_steps; ++step)
    points.push_back(glm::mix(start, spine, static_cast<float>(step) / top_steps));
  for (std::size_t row = 0; row < points.size(); ++row) {
    glm::vec3 point = points[row];
    // The top was laid out flat. It now takes its shape, which fades out down the wall.
    const float weight = glm::smoothstep(below_m, edge.y, point.y);
    if (weight > 0) point.y += weight * (top.height_m(point.x, point.z) - edge.y);
    loft.points.push_back(point);
    loft.normals.push_back(row + top_steps >= points.size() ? normal_of(top, point) : glm::vec3(0));
  }
  loft.rows = static_cast<int>(points.size());
  ++loft.columns;
}

/// Fills in the normals of the walls by central differences.
void add_wall_normals(Loft& loft) {
  const auto point = [&](int row, int column) {
    return loft.points[loft.index(std::clamp(row, 0, loft.rows - 1),
                                  std::clamp(column, 0, loft.columns - 1))];
  };
  for (int column = 0; column < loft.columns; ++column) {
    for (int row = 0; row < loft.rows - top_steps; ++row) {
      glm::vec3 normal = glm::cross(point(row + 1, column) - point(row - 1, column),
                                    point(row, column + 1) - point(row, column - 1));
      if (column == 0 || column == loft.columns - 1) normal.x = 0;
      loft.normals[loft.index(row, column)] = glm::normalize(normal + glm::vec3(0, 1e-14F, 0));
    }
  }
}

/// Chooses among the rows or the columns of a loft, by the Douglas-Peucker algorithm.
struct LineChooser {
  const Loft& loft;
  const Tessellation& tessellation;
  int stride;                   ///< The step in the loft's arrays from one line to the next.
  int crossings, cross_stride;  ///< The points along each line.

  /// Returns the error at `line`, in tolerances, if the lines between `from` and `to` are left out.
  [[nodiscard]] float error_at(int line, int from, int to) const {
    float worst = 0;
    for (int crossing = 0; crossing < crossings; crossing += 7) {
      const int base = crossing * cross_stride;
      const int a = base + from * stride, b = base + to * stride, here = base + line * stride;
      const glm::vec3 along = loft.points[b] - loft.points[a];
      const float length_m = glm::length(along) + 1e-6F;
      const glm::vec3 offset = loft.points[here] - loft.points[a];
      const float t = glm::dot(offset, along) / (length_m * length_m);
      const float bend = glm::distance(
          loft.normals[here], glm::normalize(glm::mix(loft.normals[a], loft.normals[b], t)));
      // A wrong normal does not show on a very narrow strip.
      const float visible = std::min(length_m / (12 * tessellation.tolerance_m), 1.0F);
      worst = std::max({worst, glm::distance(offset, along * t) / tessellation.tolerance_m,
                        visible * bend / tessellation.normal_tolerance,
                        length_m / tessellation.max_edge_m * (1 - std::abs(t - 0.5F))});
    }
    return worst;
  }

  void choose(int from, int to, std::vector<int>& chosen) const {
    float worst = 1;
    int split = 0;
    for (int line = from + 1; line < to; ++line) {
      const float error = error_at(line, from, to);
      if (error <= worst) continue;
      worst = error;
      split = line;
    }
    if (split == 0) return chosen.push_back(to);
    choose(from, split, chosen);
    choose(split, to, chosen);
  }
};

std::vector<glm::vec3> line_on(const CrownedSurface& surface,
                               const std::vector<RoundedCorner>& plan) {
  std::vector<glm::vec3> line = sample_evenly(plan, plan_straight_steps, plan_corner_steps);
  for (glm::vec3& point : line) point = {point.y, surface.height_m(point.y, point.x), point.x};
  return line;
}

std::vector<RoundedCorner> lower_body_wall(const BodyDesign& body, float x, float z) {
  constexpr float inset_fade_m = 1.3F, min_row_m = 0.008F;
  const float from_tail_m = body.length_m - z;
  const float nose = 1 - glm::smoothstep(0.25F, body.axles_m.x + 0.1F, z);
  const float tail = glm::smoothstep(body.axles_m.y - 0.1F, body.length_m - 0.15F, z);
  const float middle_belt_m = body.deck.height_m(body.half_width_m, body.length_m / 2);
  const float rise_m = body.deck.height_m(body.half_width_m, z) - middle_belt_m;
  std::vector<RoundedCorner> wall(body.side.size());
  float ceiling_m = 0;
  for (std::size_t row = wall.size(); row-- > 0;) {
    const glm::vec3 side = body.side[row].point;
    const auto blend = [&](float at_side, float at_nose, float at_tail) {
      return std::lerp(std::lerp(at_side, at_nose, nose), at_tail, tail);
    };
    glm::vec3& point = wall[row].point;
    point.x = x * (1 - side.y / body.half_width_m);
    point.z = z + body.nose[row].point.y * (1 - glm::smoothstep(0.0F, inset_fade_m, z)) -
              body.tail[row].point.y * (1 - glm::smoothstep(0.0F, inset_fade_m, from_tail_m));
    // The higher a line of the side is, the more it follows the belt line.
    const float side_m = side.x + rise_m * (side.x - body.floor_m) / (middle_belt_m - body.floor_m);
    point.y =
        row + 1 == wall.size()
            ? body.deck.height_m(point.x, point.z)
            : std::min(blend(side_m, body.nose[row].point.x, body.tail[row].point.x), ceiling_m);
    ceiling_m = point.y - min_row_m;
    wall[row].rounding_m =
        blend(body.side[row].rounding_m, body.nose[row].rounding_m, body.tail[row].rounding_m);
  }
  return wall;
}

}  // namespace

glm::vec3 Loft::at_height(int column, float y) const {
  for (int row = 1; row < rows; ++row) {
    const glm::vec3 below = points[index(row - 1, column)], above = points[index(row, column)];
    if (above.y > y) return glm::mix(below, above, (y - below.y) / (above.y - below.y));
  }
  return points[index(rows - 1, column)];
}

std::vector<int> Loft::rows_for(const Tessellation& tessellation) const {
  std::vector<int> chosen{0};
  LineChooser{*this, tessellation, 1, columns, rows}.choose(0, rows - 1, chosen);
  return chosen;
}

std::vector<int> Loft::columns_for(const Tessellation& tessellation) const {
  std::vector<int> chosen{0};
  LineChooser{*this, tessellation, rows, rows, 1}.choose(0, columns - 1, chosen);
  return chosen;
}

Loft loft_lower_body(const BodyDesign& body) {
  Loft loft;
  const glm::vec2 ends_m(body.nose.back().point.y, body.length_m - body.tail.back().point.y);
  for (const glm::vec3 point : sample_evenly(body.plan, plan_straight_steps, plan_corner_steps))
    add_loft_column(loft, lower_body_wall(body, point.y, point.x), body.deck, ends_m);
  add_wall_normals(loft);
  return loft;
}

Loft loft_greenhouse(const BodyDesign& body) {
  constexpr float sunk_m = 0.035F;
  const std::vector<glm::vec3> base = belt_line(body), top = roof_edge(body);
  Loft loft;
  for (std::size_t column = 0; column < base.size(); ++column) {
    const bool is_end = column == 0 || column + 1 == base.size();
    const glm::vec3 along =
        is_end ? glm::vec3(column == 0 ? 1 : -1, 0, 0) : base[column + 1] - base[column - 1];
    const glm::vec3 outwards = glm::normalize(glm::vec3(along.z, 0, -along.x));
    const glm::vec3 up = top[column] - base[column];
    add_loft_column(loft,
                    {{base[column] - up * (sunk_m / std::max(up.y, 0.25F))},
                     {base[column] + up / 2.0F + outwards * body.glass_bulge_m, 0.4F},
                     {top[column], body.roof_rounding_m * (1 + 1.5F * std::abs(outwards.z))}},
                    body.roof, {top.front().z, top.back().z});
  }
  add_wall_normals(loft);
  return loft;
}

int column_of_corner(std::size_t corner) {
  return static_cast<int>(corner) * (plan_straight_steps + plan_corner_steps) -
         plan_corner_steps / 2;
}

std::vector<glm::vec3> roof_edge(const BodyDesign& body) {
  return line_on(body.roof, body.greenhouse_top);
}

std::vector<glm::vec3> belt_line(const BodyDesign& body) {
  return line_on(body.deck, body.greenhouse_base);
}

}  // namespace hairpin::procgen
