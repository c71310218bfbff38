#include "procgen/terrain/terrain.h"

#include <utility>

#include "core/math/noise.h"

namespace hairpin::procgen {
namespace {

/// Blends the height near water into an even beach that meets the water's level.
Fixed beach_height_m(Fixed height_m, const Shore& shore, const RoadQuery& road) {
  constexpr Fixed beach_slope = 0.13_fx;
  constexpr Fixed bed_slope = 0.3_fx;
  constexpr Fixed max_depth_m = 3_fx;
  if (shore.from_m >= shore.beach_m) return height_m;
  const Fixed beach_m =
      std::max(shore.from_m * (shore.from_m > 0_fx ? beach_slope : bed_slope), -max_depth_m);
  const Fixed nearness = 1_fx - smoothstep(3_fx, shore.beach_m - 2_fx, shore.from_m);
  const Fixed off_road_weight = smoothstep(0_fx, 4.1_fx + std::max(shore.from_m, 0_fx) / 2,
                                           road.from_edge_m - road.verge.blend_from_m);
  return lerp(height_m, shore.level_m + beach_m, nearness * off_road_weight);
}

}  // namespace

Terrain::Terrain(content::RoadPlan plan)
    : plan_(std::move(plan)),
      style_(plan_.country, plan_.scenery),
      road_(plan_, style_),
      real_land_(plan_.geography ? std::make_optional<RealLand>(*plan_.geography, road_, plan_.seed)
                                 : std::nullopt),
      bridge_clearance_(real_land_ ? BridgeClearance(road_.sections()) : BridgeClearance()),
      heightfield_(road_, style_, plan_.seed, real_land_ ? &*real_land_ : nullptr),
      water_bodies_(plan_, road_,
                    [this](Vec2 point) { return natural_height_m(point, road_.query(point)); }) {}

TerrainSample Terrain::at(Vec2 point) const {
  TerrainSample sample{.road = road_.query(point), .shore = water_bodies_.nearest(point)};
  const RoadQuery& road = sample.road;
  sample.height_m = road.surface_m + road.verge.height_m(road.from_edge_m);
  if (road.from_edge_m > road.verge.blend_from_m) {
    sample.height_m =
        lerp(sample.height_m, natural_height_m(point, road),
             smoothstep(road.verge.blend_from_m, road.verge.blend_to_m, road.from_edge_m));
    sample.height_m = beach_height_m(sample.height_m, sample.shore, road);
  }
  sample.woodland = woodland_at(point, sample);
  if (real_land_) {
    sample.height_m = bridge_clearance_.limited_height_m(point, sample.height_m);
    sample.habitat = real_land_->habitat_at(point, sample.height_m);
    sample.woodland = real_land_->woodland_at(point, sample.habitat, sample.woodland);
  }
  sample.woodland *= ramp(2_fx, 14_fx, sample.shore.from_m);
  return sample;
}

Vec2 Terrain::gradient(Vec2 point, Fixed height_m, Fixed span_m) const {
  return Vec2{at(point + Vec2{span_m, 0_fx}).height_m - height_m,
              at(point + Vec2{0_fx, span_m}).height_m - height_m} /
         span_m;
}

Fixed Terrain::natural_height_m(Vec2 point, const RoadQuery& road) const {
  const BaseHeightfield::Sample heightfield = heightfield_.at(point);
  const Fixed far_weight = smoothstep(16_fx, RoadQuery::far_m - 2_fx, road.from_edge_m);
  const Fixed roughness =
      lerp(road.roughness, 1_fx, far_weight) * ramp(-3_fx, 18_fx, road.from_edge_m);
  const Fixed banks_m =
      style_.banks_m * roughness * (fractal_noise(plan_.seed, point, 44_fx, 3) + 0.3_fx);
  // Steep hillsides get extra high-frequency noise, which forms crags.
  const Fixed steepness = abs(road.hillside_m - road.surface_m) / (road.from_edge_m + 4_fx);
  const Fixed craggy = ramp(0.4_fx, 0.9_fx, steepness) * (1_fx - far_weight);
  const Fixed crags_m =
      craggy == 0_fx ? 0_fx : craggy * 2.2_fx * fractal_noise(plan_.seed + 5, point, 8_fx, 2);
  return lerp(road.hillside_m, heightfield.base_m + heightfield.hills_m, far_weight) + banks_m +
         crags_m;
}

Fixed Terrain::woodland_at(Vec2 point, const TerrainSample& sample) const {
  constexpr Fixed edge = 0.1_fx;
  const Fixed planned =
      sample.road.woods * (1_fx - smoothstep(30_fx, RoadQuery::far_m, sample.road.from_edge_m));
  const Fixed forest_noise =
      fractal_noise(plan_.seed + 4, point, 330_fx, 3) + (style_.woodland - 0.5_fx) * 1.1_fx;
  return smoothstep(-edge, edge, forest_noise + planned);
}

}  // namespace hairpin::procgen
