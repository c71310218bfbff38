#include "sim/collision/upright_box.h"

#include <algorithm>
#include <utility>

namespace hairpin::sim {

UprightBox UprightBox::around(const Body& body, Vec3 half_size_m) {
  constexpr Fixed standing_on_end = 0.95_fx;
  const Axes axes = body.orientation.axes();
  UprightBox box{
      .centre = flat(body.position),
      .forward = unit(flat(abs(axes.forward.y) < standing_on_end ? axes.forward : axes.up))};
  const Vec3 right = axes.right * half_size_m.x;
  const Vec3 up = axes.up * half_size_m.y;
  const Vec3 ahead = axes.forward * half_size_m.z;
  // The other four corners are opposite these.
  for (const Vec2 side : {flat(right + up), flat(right - up)}) {
    for (const Vec2 arm : {flat(ahead) + side, flat(ahead) - side}) {
      box.half_length_m = std::max(box.half_length_m, abs(dot(arm, box.forward)));
      box.half_width_m = std::max(box.half_width_m, abs(cross(arm, box.forward)));
    }
  }
  const Fixed half_height_m = abs(right.y) + abs(up.y) + abs(ahead.y);
  box.bottom_m = body.position.y - half_height_m;
  box.top_m = body.position.y + half_height_m;
  return box;
}

UprightBox UprightBox::around(const content::Obstacle& obstacle) {
  return {flat(obstacle.foot),   obstacle.direction, obstacle.half_length_m,
          obstacle.half_width_m, obstacle.foot.y,    obstacle.foot.y + obstacle.height_m};
}

std::array<Vec2, 4> UprightBox::corners() const {
  const Vec2 ahead = forward * half_length_m;
  const Vec2 right = right_of(forward) * half_width_m;
  return {centre + ahead - right, centre + ahead + right, centre - ahead - right,
          centre - ahead + right};
}

Fixed UprightBox::extent_m(Vec2 direction) const {
  return abs(dot(forward, direction)) * half_length_m +
         abs(cross(forward, direction)) * half_width_m;
}

Vec2 UprightBox::nearest_to(Vec2 point) const {
  const Vec2 offset = point - centre;
  return centre + forward * limit(dot(offset, forward), half_length_m) +
         right_of(forward) * limit(dot(offset, right_of(forward)), half_width_m);
}

std::optional<Overlap> UprightBox::overlap(Vec2 circle_centre, Fixed radius_m) const {
  const Fixed ahead_m = dot(circle_centre - centre, forward);
  const Fixed right_m = dot(circle_centre - centre, right_of(forward));
  const Fixed past_end_m = abs(ahead_m) - half_length_m;
  const Fixed past_side_m = abs(right_m) - half_width_m;
  if (past_end_m >= radius_m || past_side_m >= radius_m) return std::nullopt;

  const Vec2 point = nearest_to(circle_centre);
  if (past_end_m > 0_fx && past_side_m > 0_fx) {
    const Fixed depth_m = radius_m - distance(point, circle_centre);
    if (depth_m <= 0_fx) return std::nullopt;
    return Overlap{unit(point - circle_centre), depth_m, point};
  }
  if (past_end_m > past_side_m)
    return Overlap{ahead_m > 0_fx ? -forward : forward, radius_m - past_end_m, point};
  return Overlap{right_of(right_m > 0_fx ? -forward : forward), radius_m - past_side_m, point};
}

std::optional<Overlap> UprightBox::overlap(const UprightBox& other) const {
  if (!spans(other.bottom_m, other.top_m)) return std::nullopt;
  Overlap shallowest{.depth_m = Fixed::largest()};
  for (const Vec2 axis : {forward, right_of(forward), other.forward, right_of(other.forward)}) {
    const Fixed apart_m = dot(centre - other.centre, axis);
    const Fixed depth_m = extent_m(axis) + other.extent_m(axis) - abs(apart_m);
    if (depth_m <= 0_fx) return std::nullopt;
    if (depth_m < shallowest.depth_m) shallowest = {apart_m < 0_fx ? -axis : axis, depth_m};
  }

  // The contact point is the mean of the corners that each box has inside the other.
  constexpr Fixed touching_m = 0.05_fx;
  Vec2 sum;
  int count = 0;
  for (const auto& [box, host] : {std::pair{this, &other}, std::pair{&other, this}}) {
    for (const Vec2 corner : box->corners()) {
      if (!host->overlap(corner, touching_m)) continue;
      sum += corner - centre;
      ++count;
    }
  }
  shallowest.point = count > 0 ? centre + sum / count : nearest_to(other.centre);
  return shallowest;
}

}  // namespace hairpin::sim
