#include "sim/crash/flat_box.h"

#include <algorithm>
#include <utility>

#include "sim/crash/rigid_body.h"

namespace hairpin {

FlatBox FlatBox::around(const Body& body, Vec3 half_size_m) {
  constexpr Fixed standing_on_end = 0.95_fx;
  const Axes axes = body.orientation.axes();
  FlatBox box{
      .centre = flat(body.position),
      .forward = unit(flat(abs(axes.forward.y) < standing_on_end ? axes.forward : axes.up))};
  Fixed half_height_m;
  for (const Vec3 arm : corner_arms(half_size_m, axes)) {
    box.half_length_m = std::max(box.half_length_m, dot(flat(arm), box.forward));
    box.half_width_m = std::max(box.half_width_m, cross(flat(arm), box.forward));
    half_height_m = std::max(half_height_m, arm.y);
  }
  box.bottom_m = body.position.y - half_height_m;
  box.top_m = body.position.y + half_height_m;
  return box;
}

FlatBox FlatBox::around(const Obstacle& obstacle) {
  return {flat(obstacle.foot),   obstacle.direction, obstacle.half_length_m,
          obstacle.half_width_m, obstacle.foot.y,    obstacle.foot.y + obstacle.height_m};
}

std::array<Vec2, 4> FlatBox::corners() const {
  const Vec2 ahead = forward * half_length_m;
  const Vec2 right = right_of(forward) * half_width_m;
  return {centre + ahead - right, centre + ahead + right, centre - ahead - right,
          centre - ahead + right};
}

Fixed FlatBox::reach_m(Vec2 direction) const {
  return abs(dot(forward, direction)) * half_length_m +
         abs(cross(forward, direction)) * half_width_m;
}

Vec2 FlatBox::nearest_to(Vec2 point) const {
  const Vec2 offset = point - centre;
  return centre + forward * limit(dot(offset, forward), half_length_m) +
         right_of(forward) * limit(dot(offset, right_of(forward)), half_width_m);
}

std::optional<Overlap> FlatBox::overlap(Vec2 middle, Fixed radius_m) const {
  const Fixed ahead_m = dot(middle - centre, forward);
  const Fixed right_m = dot(middle - centre, right_of(forward));
  const Fixed past_end_m = abs(ahead_m) - half_length_m;
  const Fixed past_side_m = abs(right_m) - half_width_m;
  if (past_end_m >= radius_m || past_side_m >= radius_m) return std::nullopt;

  const Vec2 point = nearest_to(middle);
  if (past_end_m > 0_fx && past_side_m > 0_fx) {
    const Fixed depth_m = radius_m - distance(point, middle);
    if (depth_m <= 0_fx) return std::nullopt;
    return Overlap{unit(point - middle), depth_m, point};
  }
  if (past_end_m > past_side_m)
    return Overlap{ahead_m > 0_fx ? -forward : forward, radius_m - past_end_m, point};
  return Overlap{right_of(right_m > 0_fx ? -forward : forward), radius_m - past_side_m, point};
}

std::optional<Overlap> FlatBox::overlap(const FlatBox& other) const {
  if (!spans(other.bottom_m, other.top_m)) return std::nullopt;
  Overlap least{.depth_m = Fixed::largest()};
  for (const Vec2 axis : {forward, right_of(forward), other.forward, right_of(other.forward)}) {
    const Fixed apart_m = dot(centre - other.centre, axis);
    const Fixed depth_m = reach_m(axis) + other.reach_m(axis) - abs(apart_m);
    if (depth_m <= 0_fx) return std::nullopt;
    if (depth_m < least.depth_m) least = {apart_m < 0_fx ? -axis : axis, depth_m};
  }

  // They touch at the mean of the corners that each has inside the other.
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
  least.point = count > 0 ? centre + sum / count : nearest_to(other.centre);
  return least;
}

}  // namespace hairpin
