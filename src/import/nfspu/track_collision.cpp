#include "import/nfspu/track_collision.h"

#include <algorithm>
#include <set>

#include "core/io/serialise.h"
#include "core/math/floats.h"
#include "import/mirror.h"

namespace hairpin::importer::nfspu {
namespace {

/// A wall is tested in pieces of this length. Ground within this height of it counts as the same
/// level.
constexpr Fixed wall_piece_m = 3_fx, same_level_m = 2.5_fx;

content::Surface surface_of_word(int word) {
  switch (word) {
    case 2: return content::Surface::gravel;
    case 3: return content::Surface::grass;
    case 4:
    case 7: return content::Surface::rock;
    case 5: return content::Surface::dirt;
    case 8: return content::Surface::ice;
    case 9: return content::Surface::snow;
    default: return content::Surface::tarmac;
  }
}

content::WallKind wall_kind_of_word(int word) {
  constexpr Fixed bounce = 0.1_fx;
  content::WallKind kind = content::wall_kinds::stone;
  if (word == 0x10) kind = content::wall_kinds::guard_rail;
  if (word == 0x20) kind = content::wall_kinds::timber;
  if (word == 0x30) kind = content::wall_kinds::bank;
  kind.bounce = bounce;
  return kind;
}

std::vector<formats::nfspu::Batch> solid_batches(const formats::nfspu::Article& article) {
  std::size_t skipped = 0;  // Skipped batches are reported when the render data is built.
  return article.batches(
      article.levels[article.solid_level < article.levels.size() ? article.solid_level : 0], 0,
      skipped);
}

void add_ground(const formats::nfspu::Batch& batch, content::Surface surface,
                std::vector<content::GroundVertex>& vertices,
                std::vector<content::GroundTriangle>& triangles) {
  for (std::size_t first = 0; first < batch.corners.size(); first += 3) {
    const auto corners = std::span(batch.corners).subspan(first, 3);
    if (!std::ranges::all_of(corners, formats::nfspu::is_within_track,
                             &formats::nfspu::Batch::Corner::position))
      continue;
    const auto index = static_cast<std::uint32_t>(vertices.size());
    for (const formats::nfspu::Batch::Corner& corner : corners) {
      // Full daylight is baked as about three quarters of white.
      const int sun = std::min((corner.light.r + corner.light.g + corner.light.b) * 4 / 9, 255);
      vertices.push_back({mirrored(to_fixed(corner.position)), static_cast<std::uint8_t>(sun)});
    }
    // Some of the road's triangles have reversed winding.
    const Vec2 origin = flat(vertices[index].position);
    const bool faces_up = wide_cross(flat(vertices[index + 1].position) - origin,
                                     flat(vertices[index + 2].position) - origin) > 0;
    triangles.push_back({{index, index + (faces_up ? 1 : 2), index + (faces_up ? 2 : 1)}, surface});
  }
}

/// Returns the top of the piece of wall at `middle`, or nothing if there is ground behind it. The
/// game's walls have no top, but one under a bridge must not block the road above.
std::optional<Fixed> top_of_wall(const content::Ground& ground, Vec3 middle, Vec2 normal) {
  constexpr Fixed probe_m = 0.6_fx, tallest_m = 60_fx;
  const auto behind = ground.at(middle - at_height(normal * probe_m, 0_fx));
  if (behind && abs(behind->height_m - middle.y) < same_level_m) return std::nullopt;
  Fixed top_m = middle.y + tallest_m;
  for (const Fixed aside_m : {-3_fx, 0_fx, 3_fx}) {
    const auto above = ground.under(at_height(flat(middle) + normal * aside_m, top_m), 0_fx);
    if (above && above->height_m > middle.y + same_level_m * 1.5_fx)
      top_m = std::min(top_m, above->height_m - 1_fx);
  }
  return top_m;
}

/// Returns the upright box of least area round `points`. It tries only boxes with a side parallel
/// to two consecutive points.
content::Obstacle box_round(std::span<const Vec3> points) {
  constexpr std::size_t max_tries = 64;
  content::Obstacle best{.shape = content::Obstacle::Shape::box};
  std::int64_t min_area = std::numeric_limits<std::int64_t>::max();
  for (std::size_t index = 0; index < std::min(points.size(), max_tries); ++index) {
    const Vec2 way =
        index == 0 ? content::Obstacle().direction : unit(flat(points[index] - points[index - 1]));
    if (way == Vec2{}) continue;
    Rect own;
    for (const Vec3 point : points)
      own = own.including(
          {dot(flat(point - points[0]), way), dot(flat(point - points[0]), right_of(way))});
    const Vec2 half = (own.high - own.low) / 2;
    if (half.x.raw() * half.z.raw() >= min_area) continue;
    min_area = half.x.raw() * half.z.raw();
    best.foot = points[0] +
                at_height(way * (own.low.x + half.x) + right_of(way) * (own.low.z + half.z), 0_fx);
    best.direction = way;
    best.half_length_m = half.x;
    best.half_width_m = half.z;
  }
  return best;
}

std::optional<content::Obstacle> obstacle_of(const ArticleInstance& instance) {
  constexpr Fixed post_radius_m = 0.25_fx, min_half_m = 0.1_fx, max_m = 200_fx;
  std::vector<Vec3> points;
  for (const formats::nfspu::Batch& batch : solid_batches(*instance.article)) {
    for (const formats::nfspu::Batch::Corner& corner : batch.corners) {
      const glm::vec3 point = instance.placed(corner.position);
      if (!formats::nfspu::is_within_track(point)) return std::nullopt;
      points.push_back(mirrored(to_fixed(point)));
      if (distance(points.back(), points.front()) > max_m) return std::nullopt;
    }
  }
  if (points.empty()) return std::nullopt;

  content::Obstacle obstacle = box_round(points);
  const auto [lowest, highest] = std::ranges::minmax(points, {}, &Vec3::y);
  obstacle.foot.y = lowest.y;
  obstacle.height_m = highest.y - lowest.y;
  if (instance.collision == formats::nfspu::ObjectType::Collision::post)
    return content::Obstacle{
        .foot = obstacle.foot, .height_m = obstacle.height_m, .half_length_m = post_radius_m};
  obstacle.half_length_m = std::max(obstacle.half_length_m, min_half_m);
  obstacle.half_width_m = std::max(obstacle.half_width_m, min_half_m);
  if (instance.collision == formats::nfspu::ObjectType::Collision::flies_off)
    obstacle.kind = content::Obstacle::Kind::movable;
  return obstacle;
}

}  // namespace

content::Ground import_ground(const ModelFile& track, std::span<const ArticleInstance> instances) {
  std::vector<content::GroundVertex> vertices;
  std::vector<content::GroundTriangle> triangles;
  for (const ArticleInstance& instance : instances) {
    if (!instance.is_land() || !instance.article->may_collide() ||
        instance.collision != formats::nfspu::ObjectType::Collision::none)
      continue;
    for (const formats::nfspu::Batch& batch : solid_batches(*instance.article)) {
      const auto material = track.materials.find(batch.material);
      if (material != track.materials.end() && material->second.surface != 0)
        add_ground(batch, surface_of_word(material->second.surface), vertices, triangles);
    }
  }
  return {std::move(vertices), std::move(triangles)};
}

std::vector<content::Wall> walls_along(std::span<const formats::nfspu::EdgeRecord> edges,
                                       const content::Ground& ground) {
  std::vector<content::Wall> walls;
  for (const formats::nfspu::EdgeRecord& edge : edges) {
    const Vec3 a = mirrored(edge.a);
    const Vec3 b = mirrored(edge.b);
    const Vec2 normal = -right_of(unit(flat(b - a)));
    const int pieces = (distance(flat(a), flat(b)) / wall_piece_m).ceil();
    const auto along = [&](int halves) { return lerp(a, b, Fixed::ratio(halves, 2 * pieces)); };
    bool joined = false;
    for (int piece = 0; piece < pieces; ++piece) {
      const std::optional<Fixed> top_m = top_of_wall(ground, along(2 * piece + 1), normal);
      if (!std::exchange(joined, top_m.has_value()) && top_m)
        walls.push_back({.a = flat(along(2 * piece)),
                         .normal = normal,
                         .bottom_m = std::min(a.y, b.y) - same_level_m / 2,
                         .top_m = *top_m,
                         .kind = wall_kind_of_word(edge.kind)});
      if (!top_m) continue;
      walls.back().b = flat(along(2 * piece + 2));
      walls.back().top_m = std::min(walls.back().top_m, *top_m);
    }
  }
  return walls;
}

std::vector<formats::nfspu::EdgeRecord> outline_of(const content::Ground& ground) {
  constexpr Fixed longest_m = 200_fx;
  std::vector<formats::nfspu::EdgeRecord> sides;
  std::set<std::uint64_t> reversed;
  for (const content::GroundTriangle& triangle : ground.triangles()) {
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const auto end = [&](std::size_t which) {
        return mirrored(ground.vertices()[triangle.corners[which % 3]].position);
      };
      sides.push_back({0, end(corner), end(corner + 1)});
      reversed.insert(hash_of(end(corner + 1), end(corner)));
    }
  }
  std::erase_if(sides, [&](const formats::nfspu::EdgeRecord& side) {
    return reversed.contains(hash_of(side.a, side.b)) || distance(side.a, side.b) > longest_m;
  });
  return sides;
}

std::vector<content::Obstacle> import_obstacles(std::span<ArticleInstance> instances) {
  std::vector<content::Obstacle> obstacles;
  for (ArticleInstance& instance : instances) {
    const auto obstacle = instance.collision == formats::nfspu::ObjectType::Collision::none
                              ? std::nullopt
                              : obstacle_of(instance);
    if (!obstacle) continue;
    instance.obstacle = obstacles.size();
    obstacles.push_back(*obstacle);
  }
  return obstacles;
}

}  // namespace hairpin::importer::nfspu
