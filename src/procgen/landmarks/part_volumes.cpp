#include "procgen/landmarks/part_volumes.h"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace hairpin::procgen {
namespace {

/// A car passes under parts that begin higher than this.
constexpr Fixed part_headroom_m = 2.2_fx;

/// Returns the upright box round a box in `frame`, which is turned to follow its longest side.
content::Obstacle upright_volume(const PartFrame& frame, Vec3 low, Vec3 high) {
  const Vec3 size = high - low;
  const std::array sides{frame.x * size.x, frame.y * size.y, frame.z * size.z};
  const Vec2 longest =
      flat(*std::ranges::max_element(sides, {}, [](Vec3 side) { return length(flat(side)); }));
  content::Obstacle volume{.shape = content::Obstacle::Shape::box};
  if (longest != Vec2{}) volume.direction = unit(longest);
  for (const Vec3 side : sides) {
    volume.half_length_m += abs(dot(flat(side), volume.direction)) / 2;
    volume.half_width_m += abs(cross(flat(side), volume.direction)) / 2;
    volume.height_m += abs(side.y);
  }
  volume.foot = frame.point(low + size / 2) - world_up * volume.height_m / 2;
  return volume;
}

/// Returns the volume of a lathe or a lattice. If it is upright, only its lowest part counts.
content::Obstacle profile_volume(const ModelPart& part) {
  const PartShape& shape = *part.shape;
  const bool upright = length(flat(part.frame.y)) * 4 < part.frame.y.y;
  Fixed radius_m, bottom_m = Fixed::largest(), top_m = -Fixed::largest();
  for (const PartShape::Point& point : shape.points) {
    const Fixed height_m = part.frame.point(world_up * point.position.y).y;
    if (!upright || (height_m >= 0_fx && height_m < part_headroom_m))
      radius_m = std::max(radius_m, point.position.x);
    bottom_m = std::min(bottom_m, point.position.y);
    top_m = std::max(top_m, point.position.y);
  }
  content::Obstacle volume =
      upright_volume(part.frame, {-radius_m, bottom_m, -radius_m}, {radius_m, top_m, radius_m});
  if (shape.kind == PartShape::Kind::lathe && upright &&
      volume.half_width_m * 3 > volume.half_length_m * 2) {
    volume.shape = content::Obstacle::Shape::cylinder;
    volume.half_length_m = (volume.half_length_m + volume.half_width_m) / 2;
    volume.half_width_m = 0_fx;
  }
  return volume;
}

/// Returns the volume of the part of a tube's segment that is low enough to hit.
std::optional<content::Obstacle> segment_volume(const PartFrame& frame, PartShape::Point from,
                                                PartShape::Point to) {
  Vec3 low = frame.point(from.position);
  Vec3 high = frame.point(to.position);
  if (low.y > high.y) std::swap(low, high);
  const Fixed radius_m = std::max(from.radius_m, to.radius_m) * length(frame.x);
  const Fixed top_m = high.y + radius_m;
  if (low.y - radius_m > part_headroom_m) return std::nullopt;
  if (high.y > low.y + part_headroom_m) high = lerp(low, high, part_headroom_m / (high.y - low.y));
  const Vec2 along = flat(high - low);
  content::Obstacle volume{.foot = at_height(flat(lerp(low, high, 0.5_fx)), low.y - radius_m),
                           .height_m = top_m - low.y + radius_m,
                           .half_length_m = radius_m};
  if (length(along) > radius_m) {
    volume.shape = content::Obstacle::Shape::box;
    volume.half_length_m = std::max(length(along) / 2, radius_m);
    volume.half_width_m = radius_m;
    volume.direction = unit(along);
  }
  return volume;
}

std::vector<content::Obstacle> part_volumes(const ModelPart& part) {
  using Kind = PartShape::Kind;
  const PartShape& shape = *part.shape;
  const Vec2 half = flat(shape.size) / 2;
  std::vector<content::Obstacle> volumes;
  switch (shape.kind) {
    case Kind::box:
    case Kind::roof:
    case Kind::arch:
      return {upright_volume(part.frame, at_height(-half, 0_fx), at_height(half, shape.size.y))};
    case Kind::prism: {
      const auto [left, right] = std::ranges::minmax(
          shape.points, {}, [](const PartShape::Point& point) { return point.position.x; });
      const auto [bottom, top] = std::ranges::minmax(
          shape.points, {}, [](const PartShape::Point& point) { return point.position.y; });
      return {upright_volume(part.frame, {left.position.x, bottom.position.y, -half.z},
                             {right.position.x, top.position.y, half.z})};
    }
    case Kind::lathe:
    case Kind::lattice: return {profile_volume(part)};
    case Kind::tube:
      for (std::size_t end = 1; end < shape.points.size(); ++end) {
        if (const auto volume =
                segment_volume(part.frame, shape.points[end - 1], shape.points[end]))
          volumes.push_back(*volume);
      }
      break;
    default: break;
  }
  return volumes;
}

}  // namespace

std::vector<content::Obstacle> collision_volumes(const PartGroup& group) {
  constexpr Fixed min_top_m = 0.35_fx;
  constexpr Fixed min_radius_m = 0.06_fx;
  constexpr Fixed max_overhang_m = 0.4_fx;
  std::vector<content::Obstacle> volumes;
  for (const ModelPart& part : group.parts) {
    if (!part.solid) continue;
    for (const content::Obstacle& volume : part_volumes(part)) {
      const Fixed top_m = volume.foot.y + volume.height_m;
      if (volume.foot.y > part_headroom_m || top_m < min_top_m ||
          volume.half_length_m < min_radius_m)
        continue;
      const auto holder = std::ranges::find_if(volumes, [&](const content::Obstacle& earlier) {
        return std::ranges::all_of(volume_corners(volume), [&](Vec2 corner) {
          return distance_to_volume_m(earlier, corner) < max_overhang_m;
        });
      });
      if (holder == volumes.end()) {
        volumes.push_back(volume);
      } else {
        holder->height_m = std::max(holder->height_m, top_m - holder->foot.y);
      }
    }
  }
  return volumes;
}

Fixed distance_to_volume_m(const content::Obstacle& volume, Vec2 point) {
  const Vec2 offset = point - flat(volume.foot);
  if (volume.shape == content::Obstacle::Shape::cylinder)
    return std::max(length(offset) - volume.half_length_m, 0_fx);
  return length(Vec2{std::max(abs(dot(offset, volume.direction)) - volume.half_length_m, 0_fx),
                     std::max(abs(cross(offset, volume.direction)) - volume.half_width_m, 0_fx)});
}

std::array<Vec2, 4> volume_corners(const content::Obstacle& volume) {
  const Vec2 middle = flat(volume.foot);
  const Vec2 along = volume.direction * volume.half_length_m;
  if (volume.shape == content::Obstacle::Shape::cylinder)
    return {middle + along, middle + right_of(along), middle - along, middle - right_of(along)};
  const Vec2 across = right_of(volume.direction) * volume.half_width_m;
  return {middle + along + across, middle - along + across, middle - along - across,
          middle + along - across};
}

}  // namespace hairpin::procgen
