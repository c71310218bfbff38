#include "sources/generated/land/land.h"

#include <utility>

#include "core/noise.h"

namespace hairpin {
namespace {

/// 1 in the bottom of the ditch, and 0 on the road and beyond the ditch.
Fixed ditch_shape(Fixed from_edge_m) {
  return smoothstep(Land::shoulder_m, 2.8_fx, from_edge_m) -
         smoothstep(2.8_fx, 6.5_fx, from_edge_m);
}

/// The land near water shelves evenly to its level.
Fixed shelved_m(Fixed height_m, const Shore& shore, Fixed from_edge_m) {
  constexpr Fixed beach_slope = 0.13_fx;
  constexpr Fixed bed_slope = 0.3_fx;
  constexpr Fixed deepest_m = 3_fx;
  if (shore.from_m >= Shore::far_m) return height_m;
  const Fixed beach_m =
      std::max(shore.from_m * (shore.from_m > 0_fx ? beach_slope : bed_slope), -deepest_m);
  const Fixed nearness = 1_fx - smoothstep(3_fx, Shore::far_m - 2_fx, shore.from_m);
  const Fixed free_of_road =
      smoothstep(Land::shoulder_m, 5_fx + std::max(shore.from_m, 0_fx) / 2, from_edge_m);
  return lerp(height_m, shore.level_m + beach_m, nearness * free_of_road);
}

}  // namespace

Land::Land(RoadPlan plan)
    : plan_(std::move(plan)),
      style_(plan_.country),
      road_(plan_, style_),
      relief_(road_, style_, plan_.seed),
      waters_(plan_) {}

LandSample Land::at(Vec2 point) const {
  constexpr Fixed bank_width_m = 8.5_fx;
  LandSample sample{.road = road_.from(point), .shore = waters_.nearest(point)};
  const RoadSight& road = sample.road;
  sample.height_m = road.surface_m;
  if (road.from_edge_m > shoulder_m) {
    sample.height_m = lerp(road.surface_m, wild_height_m(point, road),
                           smoothstep(shoulder_m, bank_width_m, road.from_edge_m));
    sample.height_m -=
        style_.ditch_m * ditch_shape(road.from_edge_m) * ramp(4_fx, 14_fx, sample.shore.from_m);
    sample.height_m = shelved_m(sample.height_m, sample.shore, road.from_edge_m);
  }
  sample.woodland = woodland_at(point, sample);
  return sample;
}

Vec2 Land::gradient(Vec2 point, Fixed height_m, Fixed span_m) const {
  return Vec2{at(point + Vec2{span_m, 0_fx}).height_m - height_m,
              at(point + Vec2{0_fx, span_m}).height_m - height_m} /
         span_m;
}

Fixed Land::wild_height_m(Vec2 point, const RoadSight& road) const {
  const Relief::Sample relief = relief_.at(point);
  const Fixed remote = smoothstep(16_fx, RoadSight::far_m - 2_fx, road.from_edge_m);
  const Fixed roughness = lerp(road.roughness, 1_fx, remote) * ramp(-3_fx, 18_fx, road.from_edge_m);
  const Fixed banks_m =
      style_.banks_m * roughness * (layered_noise(plan_.seed, point, 44_fx, 3) + 0.3_fx);
  // Where the hillside is steep it breaks into crags.
  const Fixed steepness = abs(road.hillside_m - road.surface_m) / (road.from_edge_m + 4_fx);
  const Fixed craggy = ramp(0.4_fx, 0.9_fx, steepness) * (1_fx - remote);
  const Fixed crags_m =
      craggy == 0_fx ? 0_fx : craggy * 2.2_fx * layered_noise(plan_.seed + 5, point, 8_fx, 2);
  return lerp(road.hillside_m, relief.base_m + relief.hills_m, remote) + banks_m + crags_m;
}

Fixed Land::woodland_at(Vec2 point, const LandSample& sample) const {
  constexpr Fixed edge = 0.1_fx;
  const Fixed asked =
      sample.road.woods * (1_fx - smoothstep(30_fx, RoadSight::far_m, sample.road.from_edge_m));
  const Fixed patchwork =
      layered_noise(plan_.seed + 4, point, 330_fx, 3) + (style_.woodland - 0.5_fx) * 1.1_fx;
  return smoothstep(-edge, edge, patchwork + asked) * ramp(2_fx, 14_fx, sample.shore.from_m);
}

}  // namespace hairpin
