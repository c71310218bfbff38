#include "procgen/cars/visuals/model_builder.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "gfx/colour.h"
#include "procgen/cars/visuals/livery_layout.h"

namespace hairpin::procgen {
namespace {

/// Doubles each point at which a polyline turns sharply, which splits its normals there.
std::vector<glm::vec3> with_sharp_edges(const std::vector<glm::vec3>& points, bool closed) {
  constexpr float min_smooth_cosine = 0.6F;
  std::vector<glm::vec3> split;
  const std::size_t count = points.size();
  for (std::size_t at = 0; at < count; ++at) {
    split.push_back(points[at]);
    if (!closed && (at == 0 || at + 1 == count)) continue;
    const glm::vec3 in = points[at] - points[(at + count - 1) % count];
    const glm::vec3 out = points[(at + 1) % count] - points[at];
    if (glm::dot(in, out) < min_smooth_cosine * glm::length(in) * glm::length(out))
      split.push_back(points[at]);
  }
  if (closed) split.push_back(points.front());
  return split;
}

glm::vec2 round_unit_circle(int side, int sides) {
  const float angle_rad = glm::two_pi<float>() * (side % sides) / sides;
  return {std::cos(angle_rad), std::sin(angle_rad)};
}

}  // namespace

gfx::Mesh& ModelBuilder::mesh() {
  // A simplified model has fewer draw calls.
  CarFinish finish = material->finish;
  if (!has_details() && (finish == CarFinish::metal || finish == CarFinish::lens))
    finish = CarFinish::trim;
  if (!has_details() && finish > CarFinish::interior && finish <= CarFinish::polished)
    finish = CarFinish::interior;
  return meshes_[index_of(finish)];
}

glm::vec2 ModelBuilder::atlas_uv(glm::vec3 position, glm::vec2 uv) const {
  return material->tile == CarTile::body ? chart_uv(BodyView::top, position, position.x < 0)
                                         : tile_uv(material->tile, uv);
}

std::uint32_t ModelBuilder::add_vertex(glm::vec3 position, glm::vec3 normal, glm::vec2 uv) {
  std::vector<gfx::Vertex>& vertices = mesh().vertices;
  vertices.push_back({.position = position,
                      .normal = normal,
                      .uv = uv,
                      .colour = material->team_colour
                                    ? style_.colours[index_of(*material->team_colour)]
                                    : material->colour,
                      .sun = gfx::to_byte(openness * 1.6F - 0.4F),
                      .sky = gfx::to_byte(openness),
                      .gloss = material->gloss});
  return static_cast<std::uint32_t>(vertices.size() - 1);
}

void ModelBuilder::add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  gfx::Mesh& target = mesh();
  const glm::vec3 first = target.vertices[a].position, second = target.vertices[b].position,
                  third = target.vertices[c].position;
  if (first != second && second != third && third != first)
    target.indices.insert(target.indices.end(), {a, b, c});
}

void ModelBuilder::surface(int rows, int columns, const std::function<Point(int, int)>& point) {
  // A mirroring frame would turn the surface inside out, so its columns are reversed.
  const bool mirrors = glm::determinant(glm::mat3(frame)) < 0;
  std::vector<Point> points;
  points.reserve(static_cast<std::size_t>(rows) * columns);
  for (int at = 0; at < rows * columns; ++at) {
    Point& added = points.emplace_back(
        point(at / columns, mirrors ? columns - 1 - at % columns : at % columns));
    added.position = frame * glm::vec4(added.position, 1);
  }
  const bool wraps = std::ranges::all_of(std::array{0, rows / 2, rows - 1}, [&](int row) {
    return points[row * columns].position == points[(row + 1) * columns - 1].position;
  });
  const auto position = [&](int row, int column) {
    column = wraps ? (column + columns - 1) % (columns - 1) : std::clamp(column, 0, columns - 1);
    return points[std::clamp(row, 0, rows - 1) * columns + column].position;
  };
  for (int at = 0; at < rows * columns; ++at) {
    const int row = at / columns, column = at % columns;
    glm::vec3 right = position(row, column + 1) - position(row, column - 1);
    // At a pole, the next row gives the direction.
    const int next = row == 0 ? 1 : row - 1;
    if (right == glm::vec3(0)) right = position(next, column + 1) - position(next, column - 1);
    const glm::vec3 normal =
        glm::cross(right, position(row + 1, column) - position(row - 1, column));
    const std::uint32_t here =
        add_vertex(points[at].position, glm::normalize(normal + glm::vec3(0, 1e-14F, 0)),
                   atlas_uv(points[at].position, points[at].uv));
    if (row == 0 || column == 0) continue;
    add_triangle(here - columns - 1, here - columns, here);
    add_triangle(here - columns - 1, here, here - 1);
  }
}

void ModelBuilder::polygon(std::span<const Point> corners) {
  std::vector<Point> points(corners.begin(), corners.end());
  if (glm::determinant(glm::mat3(frame)) < 0) std::ranges::reverse(points);
  Point centre{};
  for (Point& point : points) {
    point.position = frame * glm::vec4(point.position, 1);
    centre.position += point.position / static_cast<float>(points.size());
    centre.uv += point.uv / static_cast<float>(points.size());
  }
  glm::vec3 normal(0, 1e-14F, 0);
  for (std::size_t at = 0; at < points.size(); ++at) {
    normal += glm::cross(points[at].position - centre.position,
                         points[(at + 1) % points.size()].position - centre.position);
  }
  if (points.size() > 4) {
    points.push_back(points.front());
    points.insert(points.begin(), centre);
  }
  for (std::uint32_t at = 0; at < points.size(); ++at) {
    const std::uint32_t here = add_vertex(points[at].position, glm::normalize(normal),
                                          atlas_uv(points[at].position, points[at].uv));
    if (at >= 2) add_triangle(here - at, here - 1, here);
  }
}

void ModelBuilder::prism(std::span<const RoundedCorner> outline, float half_depth_m, float bevel_m,
                         glm::vec2 taper) {
  const std::vector<glm::vec3> corners = sample_within(outline, true, tolerance_m());
  const std::vector<glm::vec3> ring = with_sharp_edges(corners, true);
  glm::vec2 low(1e9F), high(-1e9F);
  for (const glm::vec3 point : corners) {
    low = glm::min(low, glm::vec2(point));
    high = glm::max(high, glm::vec2(point));
  }
  const glm::vec2 middle = (low + high) / 2.0F, half = (high - low) / 2.0F;
  bevel_m = bevel_m < 2 * tolerance_m() ? 0 : std::min({bevel_m, half_depth_m * 0.95F});
  const glm::vec2 shrink = glm::max(1.0F - bevel_m / half, 0.3F);
  const auto point = [&](glm::vec2 on, float z, float bevelled) {
    const glm::vec2 inner = middle + (on - middle) * glm::mix(glm::vec2(1), shrink, bevelled);
    const glm::vec2 uv = (inner - low) / (high - low);
    return Point{{inner * glm::mix(taper, glm::vec2(1), 0.5F + z / (2 * half_depth_m)), z},
                 {uv.x, 1 - uv.y}};
  };
  // Each level has a z, and how far into the bevel it is.
  const float flat_m = half_depth_m - bevel_m, turn_m = half_depth_m - 0.3F * bevel_m;
  std::vector<glm::vec2> levels{{-flat_m, 0}, {flat_m, 0}};
  if (bevel_m > 8 * tolerance_m()) {
    levels.insert(levels.begin(), {-turn_m, 0.3F});
    levels.emplace_back(turn_m, 0.3F);
  }
  if (bevel_m > 0) {
    levels.insert(levels.begin(), {-half_depth_m, 1});
    levels.emplace_back(half_depth_m, 1);
  }
  surface(static_cast<int>(levels.size()), static_cast<int>(ring.size()),
          [&](int row, int column) { return point(ring[column], levels[row].x, levels[row].y); });
  for (const float z : {-half_depth_m, half_depth_m}) {
    std::vector<Point> cap(corners.size());
    std::ranges::transform(corners, cap.begin(), [&](glm::vec3 on) { return point(on, z, 1); });
    if (z < 0) std::ranges::reverse(cap);
    // Lettering reads the right way round on both ends.
    if ((z < 0) != (glm::determinant(glm::mat3(frame)) < 0)) {
      for (Point& corner : cap) corner.uv.x = 1 - corner.uv.x;
    }
    polygon(cap);
  }
}

void ModelBuilder::lathe(std::span<const RoundedCorner> profile, bool wraps_tile) {
  const std::vector<glm::vec3> line =
      with_sharp_edges(sample_within(profile, false, tolerance_m()), false);
  const float radius_m = std::ranges::max(line, {}, [](glm::vec3 point) { return point.x; }).x;
  const float scale = glm::length(glm::vec3(frame[0]));
  const int sides = std::max(sides_within(radius_m * scale, tolerance_m() * 0.6F), 6);
  surface(static_cast<int>(line.size()), sides + 1, [&](int row, int column) {
    const glm::vec2 place = round_unit_circle(column, sides) * line[row].x;
    const glm::vec2 wrapped(static_cast<float>(column) / sides,
                            (line[row].y - line.front().y) / (line.back().y - line.front().y));
    return Point{{place, line[row].y},
                 wraps_tile ? wrapped : 0.5F + place * glm::vec2(0.5F, -0.5F) / radius_m};
  });
}

void ModelBuilder::tube(std::span<const RoundedCorner> path, std::span<const float> radii_m) {
  const std::vector<glm::vec3> line = sample_within(path, false, 1.5F * tolerance_m());
  const int count = static_cast<int>(line.size());
  const int sides = sides_within(std::ranges::max(radii_m), tolerance_m());
  std::vector<glm::mat3> rings;
  glm::vec3 first(0.8F, 0.5F, 0.33F);
  for (int at = 0; at < count; ++at) {
    const auto direction = [&](int from) {
      from = std::clamp(from, 0, count - 2);
      return glm::normalize(line[from + 1] - line[from]);
    };
    const glm::vec3 along = glm::normalize(direction(at - 1) + direction(at));
    // Parallel transport keeps the tube from twisting.
    first = glm::normalize(first - along * glm::dot(first, along));
    const float place = static_cast<float>(at) / (count - 1) * (radii_m.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    const float radius_m = std::lerp(
        radii_m[before], radii_m[std::min(before + 1, radii_m.size() - 1)], place - before);
    rings.emplace_back(first * radius_m, glm::cross(along, first) * radius_m, line[at]);
    // Each end is closed by a low dome.
    const glm::mat3 tip({}, {}, line[at] + along * radius_m * (at == 0 ? -0.5F : 0.5F));
    if (has_details() && at == 0) rings.insert(rings.begin(), tip);
    if (has_details() && at == count - 1) rings.push_back(tip);
  }
  surface(static_cast<int>(rings.size()), sides + 1, [&](int row, int column) {
    const glm::vec2 place = round_unit_circle(column, sides);
    return Point{rings[row] * glm::vec3(place, 1),
                 {0.5F + 0.2F * place.x, static_cast<float>(row) / rings.size()}};
  });
}

void ModelBuilder::tube(glm::vec3 from, glm::vec3 to, float radius_m) {
  tube(std::array{RoundedCorner{from}, RoundedCorner{to}}, std::array{radius_m});
}

void ModelBuilder::edit(const std::function<void(gfx::Vertex&)>& change) {
  for (gfx::Mesh& each : meshes_) std::ranges::for_each(each.vertices, change);
}

gfx::Model ModelBuilder::take(glm::vec3 origin) {
  gfx::Model model;
  for (std::size_t finish = 0; finish < finish_count; ++finish) {
    gfx::Mesh taken = std::exchange(meshes_[finish], {});
    if (taken.indices.empty()) continue;
    for (gfx::Vertex& vertex : taken.vertices) vertex.position -= origin;
    model.push_back({std::make_shared<const gfx::Mesh>(std::move(taken)),
                     material_of(static_cast<CarFinish>(finish), style_.livery)});
  }
  return model;
}

}  // namespace hairpin::procgen
