#include "procgen/terrain/real_land.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>

#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

/// Returns how far the land must rise to meet the road. A bridge only needs room below it.
Fixed offset_at(const content::Geography& geography, const CrossSection& section) {
  constexpr Fixed headroom_m = 4_fx;
  const Fixed offset_m = section.position.y - geography.height_m(flat(section.position));
  return section.deck ? std::min(offset_m - headroom_m, 0_fx) : offset_m;
}

/// Spreads the road's offsets over the land by inverse distance weighting, and fades them out.
Raster<Fixed> offsets_to_road(const content::Geography& geography, const RoadField& road) {
  constexpr std::size_t section_stride = 5;
  static constexpr Fixed full_m = 20_fx, range_m = 150_fx;
  constexpr std::int64_t softening_m2 = 200;
  struct Sum {
    std::int64_t weights = 0, offsets = 0;
    Fixed from_road_m = range_m;
  };
  Raster<Fixed> offsets_m = geography.near_heights.like(0_fx);
  std::map<std::size_t, Sum> sums;
  for (std::size_t index = 0; index < road.sections().size(); index += section_stride) {
    const CrossSection& section = road.sections()[index];
    const Fixed offset_m = offset_at(geography, section);
    offsets_m.for_each_in(Rect::around(flat(section.position), range_m), [&](int column, int row) {
      const Fixed away_m = distance(offsets_m.position(column, row), flat(section.position));
      if (away_m >= range_m) return;
      const std::int64_t nearness = (1 << 17) / (square(away_m).floor() + softening_m2);
      Sum& sum = sums[offsets_m.index(column, row)];
      sum.weights += nearness * nearness;
      sum.offsets += nearness * nearness * offset_m.raw();
      sum.from_road_m = std::min(sum.from_road_m, away_m);
    });
  }
  for (const auto& [node, sum] : sums) {
    offsets_m.values[node] = Fixed::from_raw(sum.offsets / sum.weights) *
                             (1_fx - smoothstep(full_m, range_m, sum.from_road_m));
  }
  return offsets_m;
}

}  // namespace

RealLand::RealLand(const content::Geography& geography, const RoadField& road, std::uint64_t seed)
    : geography_(geography), seed_(seed), offsets_m_(offsets_to_road(geography, road)) {}

Fixed RealLand::height_m(Vec2 point) const {
  return geography_.height_m(point) + offsets_m_.smooth(point, std::identity{});
}

Vec2 RealLand::warped(Vec2 point) const {
  return point + Vec2{noise(seed_ + 21, point, 26_fx), noise(seed_ + 22, point, 26_fx)} * 7;
}

Habitat RealLand::habitat_at(Vec2 point, Fixed height_m) const {
  constexpr Fixed thinning_m = 260_fx, snow_edge_m = 60_fx;
  // No belt ends on a contour.
  const Fixed level_m = height_m + fractal_noise(seed_ + 23, point, 260_fx, 2) * 130;
  const Fixed tree_line_m(geography_.tree_line_m), snow_line_m(geography_.snow_line_m);
  const Fixed conifer_belt_m = std::min(tree_line_m / 2, 950_fx);
  const content::LandCover cover = geography_.cover_at(warped(point));
  return {.cover = cover,
          .alpine = ramp(tree_line_m - thinning_m, tree_line_m, level_m),
          .snow = ramp(snow_line_m - snow_edge_m, snow_line_m + snow_edge_m, level_m),
          .suits_conifers =
              cover == content::LandCover::conifers ||
              (cover != content::LandCover::broadleaves && level_m > tree_line_m - conifer_belt_m)};
}

Fixed RealLand::woodland_at(Vec2 point, const Habitat& habitat, Fixed generated) const {
  const Fixed unmapped = generated * (1_fx - habitat.alpine);
  if (!geography_.cover.bounds().contains(point)) return unmapped;
  return geography_.cover.bilinear(warped(point), [&](content::LandCover cover) {
    if (cover == content::LandCover::unmapped) return unmapped;
    return is_wooded(cover) ? 1_fx - habitat.alpine : 0_fx;
  });
}

}  // namespace hairpin::procgen
