#include "sources/generated/land/relief.h"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "core/noise.h"

#include "core/background.h"

namespace hairpin {
namespace {

constexpr Fixed relief_margin_m = 600_fx;
constexpr int most_relief_nodes_across = 110;
constexpr std::size_t posts_per_survey_mark = 8;
constexpr Fixed volcano_radius_m = 3400_fx;

}  // namespace

Relief::Relief(const RoadField& road, const LandStyle& style, std::uint64_t seed)
    : style_(style), seed_(seed) {
  map_ = Rect::around(flat(road.posts().front().position), 0_fx);
  for (const RoadField::Post& post : road.posts()) map_ = map_.including(flat(post.position));
  map_ = map_.grown(relief_margin_m);
  const Vec2 half = map_.high / 2 - map_.low / 2;
  spacing_m_ = std::max(std::max(half.x, half.z) / (most_relief_nodes_across / 2), 32_fx);
  columns_ = (half.x / spacing_m_ * 2).ceil() + 2;
  rows_ = (half.z / spacing_m_ * 2).ceil() + 2;
  nodes_.resize(static_cast<std::size_t>(rows_) * columns_);
  share_out(rows_, 8, [&](int row) {
    for (int column = 0; column < columns_; ++column)
      nodes_[row * columns_ + column] =
          survey(road, map_.low + Vec2{spacing_m_ * column, spacing_m_ * row});
  });

  // Ahead of the start, a little to one side.
  const RoadField::Post& start = road.posts().front();
  volcano_ = flat(start.position) + turned_left(start.right, 72_deg) * 7000_fx;
}

Relief::Node Relief::survey(const RoadField& road, Vec2 point) {
  constexpr Fixed tilt_reach_m = 110_fx;
  constexpr std::int64_t softening_m2 = 600;
  const Fixed datum_m = road.posts().front().position.y;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (std::size_t index = 0; index < road.posts().size(); index += posts_per_survey_mark) {
    const Vec2 offset = point - flat(road.posts()[index].position);
    least = std::min(least, wide_dot(offset, offset));
  }

  std::int64_t weights = 0, heights = 0;
  for (std::size_t index = 0; index < road.posts().size(); index += posts_per_survey_mark) {
    const RoadField::Post& post = road.posts()[index];
    const Vec2 offset = point - flat(post.position);
    const std::int64_t nearness = quotient(((least >> 32) + softening_m2) * 4096,
                                           (wide_dot(offset, offset) >> 32) + softening_m2);
    const Fixed height_m =
        post.position.y - datum_m + post.tilt * limit(dot(offset, post.right), tilt_reach_m);
    weights += nearness * nearness;
    heights += nearness * nearness * height_m.raw();
  }
  return {datum_m + Fixed::from_raw(heights / weights), Fixed::from_raw(integer_sqrt(least))};
}

Relief::Sample Relief::at(Vec2 point) const {
  const Vec2 inside{std::clamp(point.x, map_.low.x, map_.high.x),
                    std::clamp(point.z, map_.low.z, map_.high.z)};
  const Vec2 place = (inside - map_.low) / spacing_m_;
  const Node* node = &nodes_[place.z.floor() * columns_ + place.x.floor()];
  const Vec2 share = place - Vec2{Fixed(place.x.floor()), Fixed(place.z.floor())};
  const auto blend = [&](Fixed Node::* field) {
    return lerp(lerp(node[0].*field, node[1].*field, share.x),
                lerp(node[columns_].*field, node[columns_ + 1].*field, share.x), share.z);
  };
  const Fixed from_road_m = blend(&Node::from_road_m) + distance(point, inside);
  return {blend(&Node::height_m), hills_m(point, from_road_m), from_road_m};
}

Fixed Relief::hills_m(Vec2 point, Fixed from_road_m) const {
  const Fixed hills = smoothstep(25_fx, 300_fx, from_road_m);
  if (hills == 0_fx) return 0_fx;
  Fixed height_m = style_.hills_m * hills * (layered_noise(seed_ + 1, point, 420_fx, 3) + 0.15_fx);

  const Fixed ridges = smoothstep(300_fx, 4200_fx, from_road_m);
  if (ridges == 0_fx) return height_m;
  const Fixed crease = 1_fx - abs(layered_noise(seed_ + 2, point, 3600_fx, 4)) * 1.9_fx;
  const Fixed range = noise(seed_ + 3, point, 4200_fx) * 0.35_fx + 0.65_fx;
  height_m += style_.ridges_m * ridges * range * (crease * abs(crease) + 0.1_fx);

  const Fixed cone = 1_fx - ramp(0_fx, volcano_radius_m, distance(point / 2, volcano_ / 2) * 2);
  return height_m + style_.volcano_m * ridges * std::min(square(cone), 0.78_fx);
}

}  // namespace hairpin
