#include "sources/generated/plants/plants.h"

#include <algorithm>
#include <compare>

#include "core/noise.h"
#include "core/random.h"

namespace hairpin {
namespace {

/// Squares are visited in blocks this wide, so that one look at the land can rule out many.
constexpr int plant_block_squares = 4;

int plant_square_of(Fixed coordinate, Fixed spacing_m) {
  const std::int64_t raw = coordinate.raw();
  return static_cast<int>((raw < 0 ? raw - spacing_m.raw() + 1 : raw) / spacing_m.raw());
}

/// Neighbouring squares in one row of a layer's grid.
struct PlantRow {
  int row, first_column, last_column;

  friend auto operator<=>(const PlantRow&, const PlantRow&) = default;
};

/// Every square that comes within `margin_m` of the road's edge, once.
std::vector<PlantRow> plant_rows_beside(const Route& route, Fixed margin_m, Fixed spacing_m) {
  std::vector<PlantRow> chords;
  for (const RoutePoint& point : route.points) {
    const Vec2 centre = flat(point.position);
    const Fixed reach_m = point.width_m / 2 + margin_m + 1_fx;  // Covers the gaps between points.
    const int last_row = plant_square_of(centre.z + reach_m, spacing_m);
    for (int row = plant_square_of(centre.z - reach_m, spacing_m); row <= last_row; ++row) {
      const Fixed off_m = centre.z - std::clamp(centre.z, spacing_m * row, spacing_m * (row + 1));
      const Fixed half_m = sqrt(std::max(square(reach_m) - square(off_m), 0_fx));
      chords.push_back({row, plant_square_of(centre.x - half_m, spacing_m),
                        plant_square_of(centre.x + half_m, spacing_m)});
    }
  }
  std::ranges::stable_sort(chords);

  std::vector<PlantRow> rows;
  for (const PlantRow& chord : chords) {
    if (rows.empty() || rows.back().row != chord.row ||
        rows.back().last_column < chord.first_column) {
      rows.push_back(chord);
    }
    rows.back().last_column = std::max(rows.back().last_column, chord.last_column);
  }
  return rows;
}

/// 1 within the layer's patches and 0 in the gaps between them.
Fixed plant_patch_at(const PlantLayer& layer, std::uint64_t seed, Vec2 point) {
  if (layer.cover >= 1_fx) return 1_fx;
  constexpr Fixed blur = 0.12_fx;
  const Fixed level = (0.5_fx - layer.cover) * 1.5_fx;  // Noise is seldom near its ends.
  return ramp(level - blur, level + blur, noise(seed, point, layer.patch_m));
}

Fixed plant_chance_on(const PlantLayer& layer, const LandSample& ground) {
  const Fixed chance = ground.woodland < 0.5_fx
                           ? lerp(layer.in_open, layer.at_edge, ground.woodland * 2)
                           : lerp(layer.at_edge, layer.in_woods, ground.woodland * 2 - 1_fx);
  const Fixed outwards = ramp(layer.nearest_m, layer.furthest_m, ground.road.from_edge_m);
  return chance * lerp(1_fx, layer.kept_furthest, outwards);
}

/// Chooses a plant's species and size, mostly after those of the stand that it is in.
Plant plant_of_stand(const PlantLayer& layer, std::uint64_t seed, Vec2 point, Random& random) {
  constexpr Fixed purity = 0.7_fx;
  // Each plant looks for its stand a little way off, so that stands mingle where they meet.
  const Vec2 stray{random.between(-0.3_fx, 0.3_fx), random.between(-0.3_fx, 0.3_fx)};
  const Vec2 place = point / layer.patch_m + stray;
  Random stand{mix_seed(~seed, place.x.floor(), place.z.floor())};
  const std::size_t dominant = stand.pick(layer.mix);
  const std::size_t stranger = random.pick(layer.mix);
  const Fixed stand_age = stand.share();
  const Fixed age = lerp(stand_age, random.share(), 0.65_fx);
  return {.species = random.chance(purity) ? dominant : stranger,
          .stature = layer.stature,
          .scale = lerp(layer.smallest, layer.largest, age),
          .seed = random.next(),
          .stand_seed = stand.next()};
}

Fixed plant_radius_m(const Plant& plant, const Flora& flora) {
  const bool grove = plant.stature == Stature::grove;
  return (grove ? Plants::grove_radius_m : flora.species[plant.species].radius_m) * plant.scale;
}

}  // namespace

struct Plants::Site {
  Vec2 point;
  Random random;
};

Plants::Plants(const Land& land, const Life& life)
    : land_(land), life_(life), flora_(land.plan().country), run_off_(land.plan()) {}

Plants::Site Plants::site_at(const PlantLayer& layer, int column, int row) const {
  constexpr Fixed border = 0.1_fx;  // Keeps neighbours apart.
  Random random{mix_seed(land_.plan().seed ^ layer.seed, column, row)};
  const Vec2 inside{random.between(border, 1_fx - border), random.between(border, 1_fx - border)};
  return {Vec2{layer.spacing_m * column, layer.spacing_m * row} + inside * layer.spacing_m, random};
}

std::optional<Plant> Plants::grow(const PlantLayer& layer, Site site, Fixed furthest_m) const {
  // Asking the land costs most, so first rule out what no land would allow.
  const std::uint64_t seed = land_.plan().seed ^ layer.seed;
  const Fixed luck = site.random.share();
  const Fixed patch = plant_patch_at(layer, seed, site.point);
  if (luck >= patch * std::max({layer.in_open, layer.at_edge, layer.in_woods})) return {};

  const LandSample ground = land_.at(site.point);
  if (ground.road.from_edge_m > furthest_m || luck >= patch * plant_chance_on(layer, ground))
    return {};

  Plant plant = plant_of_stand(layer, seed, site.point, site.random);
  plant.foot = at_height(site.point, ground.height_m);
  plant.shelter = ground.woodland * ramp(1_fx, 16_fx, ground.road.from_edge_m);
  if (!has_room(layer, plant, ground)) return {};

  const Fixed slope = length(land_.gradient(site.point, ground.height_m));
  if (slope > layer.steepest) return {};
  plant.foot.y -= slope * plant_radius_m(plant, flora_) + land_.cut_crest_m();
  return plant;
}

bool Plants::has_room(const PlantLayer& layer, const Plant& plant, const LandSample& ground) const {
  if (ground.shore.from_m < 0.5_fx) return false;
  const Vec2 point = flat(plant.foot);
  const Fixed radius_m = plant_radius_m(plant, flora_);
  const Fixed spare_m = ground.road.from_edge_m - radius_m - layer.nearest_m;
  if (spare_m < 0_fx) return false;
  if (flora_.species[plant.species].obstacle == Obstacle::Kind::fixed &&
      spare_m < RunOff::widest_m && spare_m < run_off_.width_m(point, ground.road.at_m)) {
    return false;
  }
  constexpr Fixed boughs_m = 1.5_fx;
  return !life_.occupies(point, plant.stature == Stature::tree ? radius_m + boughs_m : radius_m);
}

void Plants::add_block(const PlantLayer& layer, int first_column, int first_row, Rect area,
                       std::vector<Plant>& plants) const {
  constexpr int half = plant_block_squares / 2;
  const Fixed beyond_m = layer.furthest_m + layer.spacing_m * half * 1.5_fx;
  if (beyond_m < RoadSight::far_m) {
    const Vec2 middle{layer.spacing_m * (first_column + half),
                      layer.spacing_m * (first_row + half)};
    if (land_.road().from(middle).from_edge_m > beyond_m) return;
  }
  for (int row = first_row; row < first_row + plant_block_squares; ++row) {
    for (int column = first_column; column < first_column + plant_block_squares; ++column) {
      const Site site = site_at(layer, column, row);
      if (!area.contains(site.point) || site.point.x == area.high.x ||
          site.point.z == area.high.z) {
        continue;
      }
      if (const auto plant = grow(layer, site, layer.furthest_m)) plants.push_back(*plant);
    }
  }
}

std::vector<Plant> Plants::within(Rect area, Stature least) const {
  std::vector<Plant> plants;
  for (const PlantLayer& layer : flora_.layers) {
    if (layer.stature < least) continue;
    const auto block_of = [&](Fixed coordinate) {
      return plant_square_of(coordinate, layer.spacing_m * plant_block_squares);
    };
    for (int row = block_of(area.low.z); row <= block_of(area.high.z); ++row) {
      for (int column = block_of(area.low.x); column <= block_of(area.high.x); ++column) {
        add_block(layer, column * plant_block_squares, row * plant_block_squares, area, plants);
      }
    }
  }
  return plants;
}

std::vector<Obstacle> Plants::obstacles() const {
  std::vector<Obstacle> obstacles;
  const auto solid = [&](std::size_t index) { return flora_.species[index].obstacle.has_value(); };
  for (const PlantLayer& layer : flora_.layers) {
    const Fixed margin_m = std::min(layer.furthest_m, Land::drivable_margin_m);
    if (layer.nearest_m > margin_m || std::ranges::none_of(layer.mix, solid)) continue;
    for (const PlantRow& run : plant_rows_beside(land_.plan().route, margin_m, layer.spacing_m)) {
      for (int column = run.first_column; column <= run.last_column; ++column) {
        const auto plant = grow(layer, site_at(layer, column, run.row), margin_m);
        if (!plant || !solid(plant->species)) continue;
        const Species& species = flora_.species[plant->species];
        obstacles.push_back({.kind = *species.obstacle,
                             .foot = plant->foot,
                             .height_m = species.height_m * plant->scale,
                             .half_length_m = species.radius_m * plant->scale});
      }
    }
  }
  return obstacles;
}

}  // namespace hairpin
