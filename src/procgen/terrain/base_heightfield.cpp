#include "procgen/terrain/base_heightfield.h"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "core/jobs.h"
#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed heightfield_margin_m = 600_fx;
constexpr int max_heightfield_nodes_across = 110;
constexpr std::size_t heightfield_section_stride = 8;
constexpr Fixed volcano_radius_m = 3400_fx;

}  // namespace

BaseHeightfield::BaseHeightfield(const RoadField& road, const TerrainStyle& style,
                                 std::uint64_t seed, const RealLand* real_land)
    : style_(style), real_land_(real_land), seed_(seed) {
  bounds_ = Rect::around(flat(road.sections().front().position), 0_fx);
  for (const CrossSection& section : road.sections())
    bounds_ = bounds_.including(flat(section.position));
  bounds_ = bounds_.grown(heightfield_margin_m);
  const Vec2 half = bounds_.high / 2 - bounds_.low / 2;
  spacing_m_ = std::max(std::max(half.x, half.z) / (max_heightfield_nodes_across / 2), 32_fx);
  columns_ = (half.x / spacing_m_ * 2).ceil() + 2;
  rows_ = (half.z / spacing_m_ * 2).ceil() + 2;
  nodes_.resize(static_cast<std::size_t>(rows_) * columns_);
  parallel_for(rows_, 8, [&](int row) {
    for (int column = 0; column < columns_; ++column)
      nodes_[row * columns_ + column] =
          interpolate_road(road, bounds_.low + Vec2{spacing_m_ * column, spacing_m_ * row});
  });

  // The volcano stands ahead of the start and a little to one side, where the driver sees it.
  const CrossSection& start = road.sections().front();
  volcano_ = flat(start.position) + turned_left(start.right, 72_deg) * 7000_fx;
}

/// Inverse distance weighting: averages the heights of the road's cross-sections, each extended
/// along its tilt.
BaseHeightfield::Node BaseHeightfield::interpolate_road(const RoadField& road, Vec2 point) {
  constexpr Fixed tilt_range_m = 110_fx;
  constexpr std::int64_t softening_m2 = 600;
  const Fixed datum_m = road.sections().front().position.y;
  std::int64_t min_squared = std::numeric_limits<std::int64_t>::max();
  for (std::size_t index = 0; index < road.sections().size(); index += heightfield_section_stride) {
    const Vec2 offset = point - flat(road.sections()[index].position);
    min_squared = std::min(min_squared, wide_dot(offset, offset));
  }

  std::int64_t weights = 0, heights = 0;
  for (std::size_t index = 0; index < road.sections().size(); index += heightfield_section_stride) {
    const CrossSection& section = road.sections()[index];
    const Vec2 offset = point - flat(section.position);
    const std::int64_t nearness = quotient(((min_squared >> 32) + softening_m2) * 4096,
                                           (wide_dot(offset, offset) >> 32) + softening_m2);
    const Fixed height_m = section.position.y - datum_m +
                           section.tilt * limit(dot(offset, section.right), tilt_range_m);
    weights += nearness * nearness;
    heights += nearness * nearness * height_m.raw();
  }
  return {datum_m + Fixed::from_raw(heights / weights), Fixed::from_raw(integer_sqrt(min_squared))};
}

BaseHeightfield::Sample BaseHeightfield::at(Vec2 point) const {
  const Vec2 inside{std::clamp(point.x, bounds_.low.x, bounds_.high.x),
                    std::clamp(point.z, bounds_.low.z, bounds_.high.z)};
  const Vec2 place = (inside - bounds_.low) / spacing_m_;
  const Node* node = &nodes_[place.z.floor() * columns_ + place.x.floor()];
  const Vec2 fraction = place - Vec2{Fixed(place.x.floor()), Fixed(place.z.floor())};
  const auto blend = [&](Fixed Node::* field) {
    return lerp(lerp(node[0].*field, node[1].*field, fraction.x),
                lerp(node[columns_].*field, node[columns_ + 1].*field, fraction.x), fraction.z);
  };
  // The limit keeps the sum in range at a far corner of the horizon.
  const Fixed from_road_m =
      blend(&Node::from_road_m) + std::min(distance(point, inside), 12'000_fx);
  if (real_land_ != nullptr) return {real_land_->height_m(point), 0_fx, from_road_m};
  return {blend(&Node::height_m), hills_m(point, from_road_m), from_road_m};
}

Fixed BaseHeightfield::hills_m(Vec2 point, Fixed from_road_m) const {
  const Fixed hills = smoothstep(25_fx, 300_fx, from_road_m);
  if (hills == 0_fx) return 0_fx;
  Fixed height_m = style_.hills_m * hills * (fractal_noise(seed_ + 1, point, 420_fx, 3) + 0.15_fx);

  const Fixed ridges = smoothstep(300_fx, 4200_fx, from_road_m);
  if (ridges == 0_fx) return height_m;
  const Fixed ridge_noise = 1_fx - abs(fractal_noise(seed_ + 2, point, 3600_fx, 4)) * 1.9_fx;
  const Fixed amplitude = noise(seed_ + 3, point, 4200_fx) * 0.35_fx + 0.65_fx;
  height_m += style_.ridges_m * ridges * amplitude * (ridge_noise * abs(ridge_noise) + 0.1_fx);

  const Fixed cone = 1_fx - ramp(0_fx, volcano_radius_m, distance(point / 2, volcano_ / 2) * 2);
  return height_m + style_.volcano_m * ridges * std::min(square(cone), 0.78_fx);
}

}  // namespace hairpin::procgen
