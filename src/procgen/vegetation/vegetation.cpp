#include "procgen/vegetation/vegetation.h"

#include <algorithm>
#include <compare>

#include "core/math/noise.h"
#include "core/math/random.h"

namespace hairpin::procgen {
namespace {

/// Squares are visited in blocks of this width, so that one distance query can reject a whole
/// block.
constexpr int plant_block_squares = 4;

int plant_square_of(Fixed coordinate, Fixed spacing_m) {
  const std::int64_t raw = coordinate.raw();
  return static_cast<int>((raw < 0 ? raw - spacing_m.raw() + 1 : raw) / spacing_m.raw());
}

/// A run of adjacent squares in one row of a layer's grid.
struct PlantRow {
  int row, first_column, last_column;

  friend auto operator<=>(const PlantRow&, const PlantRow&) = default;
};

/// Scan-converts the road: returns each square within `margin_m` of its edge exactly once.
std::vector<PlantRow> plant_rows_beside(const content::Route& route, Fixed margin_m,
                                        Fixed spacing_m) {
  std::vector<PlantRow> chords;
  for (const content::RoutePoint& point : route.points) {
    const Vec2 centre = flat(point.position);
    // The extra metre covers the gaps between points.
    const Fixed range_m = point.width_m / 2 + margin_m + 1_fx;
    const int last_row = plant_square_of(centre.z + range_m, spacing_m);
    for (int row = plant_square_of(centre.z - range_m, spacing_m); row <= last_row; ++row) {
      const Fixed off_m = centre.z - std::clamp(centre.z, spacing_m * row, spacing_m * (row + 1));
      const Fixed half_m = sqrt(std::max(square(range_m) - square(off_m), 0_fx));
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

/// Returns a noise mask that is 1 within the layer's stands and 0 in the gaps between them.
Fixed plant_patch_at(const PlantLayer& layer, std::uint64_t seed, Vec2 point) {
  if (layer.cover >= 1_fx) return 1_fx;
  constexpr Fixed blur = 0.12_fx;
  const Fixed level = (0.5_fx - layer.cover) * 1.5_fx;  // Noise is seldom near its ends.
  return ramp(level - blur, level + blur, noise(seed, point, layer.patch_m));
}

Fixed plant_chance_on(const PlantLayer& layer, const TerrainSample& ground) {
  const Fixed chance =
      ground.woodland < 0.5_fx
          ? lerp(layer.open_chance, layer.edge_chance, ground.woodland * 2)
          : lerp(layer.edge_chance, layer.woods_chance, ground.woodland * 2 - 1_fx);
  const Fixed outwards = ramp(layer.min_distance_m, layer.max_distance_m, ground.road.from_edge_m);
  return chance * lerp(1_fx, layer.far_density, outwards);
}

/// Chooses a plant's species and size. Most plants resemble the others of their stand.
Plant plant_of_stand(const PlantLayer& layer, std::uint64_t seed, Vec2 point, Random& random) {
  constexpr Fixed dominant_chance = 0.7_fx;
  // The lookup is jittered, so that neighbouring stands mix at their border.
  const Vec2 jitter{random.between(-0.3_fx, 0.3_fx), random.between(-0.3_fx, 0.3_fx)};
  const Vec2 place = point / layer.patch_m + jitter;
  Random stand{mix_seed(~seed, place.x.floor(), place.z.floor())};
  const std::size_t dominant = stand.pick(layer.mix);
  const std::size_t other = random.pick(layer.mix);
  const Fixed stand_age = stand.fraction();
  const Fixed age = lerp(stand_age, random.fraction(), 0.65_fx);
  return {.species = random.chance(dominant_chance) ? dominant : other,
          .size_class = layer.size_class,
          .scale = lerp(layer.min_scale, layer.max_scale, age),
          .seed = random.next(),
          .stand_seed = stand.next()};
}

/// Suits a plant to real land: trees take the leaves of their wood, and plants are stunted towards
/// the tree line. Returns false if it cannot grow there.
bool suit_to_habitat(Plant& plant, const PlantLayer& layer, const VegetationStyle& style,
                     const Habitat& habitat, Random& random) {
  using content::LandCover;
  if (style.species[plant.species].stone)
    return habitat.cover != LandCover::field && habitat.cover != LandCover::built;
  const bool is_tree = plant.size_class >= SizeClass::tree;
  Fixed chance = 1_fx - habitat.snow;
  if (habitat.cover == LandCover::rock) chance *= 0.08_fx;
  if (plant.size_class != SizeClass::ground) {
    if (habitat.cover == LandCover::field) chance *= 0.04_fx;
    if (habitat.cover == LandCover::meadow) chance *= 0.3_fx;
    chance *= 1_fx - habitat.alpine * (is_tree ? 1_fx : 0.8_fx);
    plant.scale *= 1_fx - habitat.alpine * 0.45_fx;
  }
  constexpr int max_draws = 6;
  const bool is_pure = habitat.suits_conifers || habitat.cover == LandCover::broadleaves;
  for (int draw = 0; is_tree && is_pure && draw < max_draws &&
                     style.species[plant.species].conifer != habitat.suits_conifers;
       ++draw)
    plant.species = random.pick(layer.mix);
  return random.chance(chance);
}

Fixed plant_radius_m(const Plant& plant, const VegetationStyle& style) {
  const bool grove = plant.size_class == SizeClass::grove;
  return (grove ? Vegetation::grove_radius_m : style.species[plant.species].radius_m) * plant.scale;
}

}  // namespace

struct Vegetation::Site {
  Vec2 point;
  Random random;
};

Vegetation::Vegetation(const Terrain& terrain, const Landmarks& landmarks,
                       const RoadsideProps& roadside)
    : terrain_(terrain),
      landmarks_(landmarks),
      roadside_(roadside),
      style_(terrain.plan().country, terrain.plan().scenery),
      run_off_(terrain.plan()) {}

Vegetation::Site Vegetation::site_at(const PlantLayer& layer, int column, int row) const {
  constexpr Fixed border = 0.1_fx;  // The border keeps neighbours apart.
  Random random{mix_seed(terrain_.plan().seed ^ layer.seed, column, row)};
  const Vec2 inside{random.between(border, 1_fx - border), random.between(border, 1_fx - border)};
  return {Vec2{layer.spacing_m * column, layer.spacing_m * row} + inside * layer.spacing_m, random};
}

std::optional<Plant> Vegetation::try_place(const PlantLayer& layer, Site site,
                                           Fixed max_distance_m) const {
  // Sampling the terrain is the costly part, so first reject sites that fail on any terrain.
  const std::uint64_t seed = terrain_.plan().seed ^ layer.seed;
  const Fixed roll = site.random.fraction();
  const Fixed patch = plant_patch_at(layer, seed, site.point);
  if (roll >= patch * std::max({layer.open_chance, layer.edge_chance, layer.woods_chance}))
    return {};

  const TerrainSample ground = terrain_.at(site.point);
  if (ground.road.from_edge_m > max_distance_m || roll >= patch * plant_chance_on(layer, ground))
    return {};

  Plant plant = plant_of_stand(layer, seed, site.point, site.random);
  if (terrain_.plan().geography &&
      !suit_to_habitat(plant, layer, style_, ground.habitat, site.random))
    return {};
  plant.foot = at_height(site.point, ground.height_m);
  plant.shelter = ground.woodland * ramp(1_fx, 16_fx, ground.road.from_edge_m);
  if (!has_room(layer, plant, ground)) return {};

  const Fixed slope = length(terrain_.gradient(site.point, ground.height_m));
  if (slope > layer.max_slope) return {};
  plant.foot.y -= slope * plant_radius_m(plant, style_) + terrain_.bank_mesh_error_m();
  return plant;
}

bool Vegetation::has_room(const PlantLayer& layer, const Plant& plant,
                          const TerrainSample& ground) const {
  if (ground.shore.from_m < 0.5_fx) return false;
  const Vec2 point = flat(plant.foot);
  const Fixed radius_m = plant_radius_m(plant, style_);
  const Fixed spare_m = ground.road.from_edge_m - radius_m - layer.min_distance_m;
  if (spare_m < 0_fx || ground.road.from_edge_m - radius_m < ground.road.verge.bare_m) return false;
  if (style_.species[plant.species].obstacle == content::Obstacle::Kind::fixed &&
      spare_m < RunOff::max_width_m && spare_m < run_off_.width_m(point, ground.road.at_m)) {
    return false;
  }
  constexpr Fixed max_low_plant_m = 1.5_fx;
  const bool is_tall = style_.species[plant.species].height_m * plant.scale > max_low_plant_m;
  if (is_tall ? landmarks_.keeps_open(point, radius_m) : landmarks_.covers(point, radius_m))
    return false;
  constexpr Fixed crown_margin_m = 1.5_fx;
  return !roadside_.occupies(
      point, plant.size_class == SizeClass::tree ? radius_m + crown_margin_m : radius_m);
}

void Vegetation::add_block(const PlantLayer& layer, int first_column, int first_row, Rect area,
                           std::vector<Plant>& plants) const {
  constexpr int half = plant_block_squares / 2;
  const Fixed beyond_m = layer.max_distance_m + layer.spacing_m * half * 1.5_fx;
  if (beyond_m < RoadQuery::far_m) {
    const Vec2 middle{layer.spacing_m * (first_column + half),
                      layer.spacing_m * (first_row + half)};
    if (terrain_.road().query(middle).from_edge_m > beyond_m) return;
  }
  for (int row = first_row; row < first_row + plant_block_squares; ++row) {
    for (int column = first_column; column < first_column + plant_block_squares; ++column) {
      const Site site = site_at(layer, column, row);
      if (!area.contains(site.point) || site.point.x == area.high.x ||
          site.point.z == area.high.z) {
        continue;
      }
      if (const auto plant = try_place(layer, site, layer.max_distance_m)) plants.push_back(*plant);
    }
  }
}

std::vector<Plant> Vegetation::plants_in(Rect area, SizeClass min_size) const {
  std::vector<Plant> plants;
  for (const PlantLayer& layer : style_.layers) {
    if (layer.size_class < min_size) continue;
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

std::vector<content::Obstacle> Vegetation::obstacles() const {
  std::vector<content::Obstacle> obstacles;
  const auto solid = [&](std::size_t index) { return style_.species[index].obstacle.has_value(); };
  for (const PlantLayer& layer : style_.layers) {
    const Fixed margin_m = std::min(layer.max_distance_m, Terrain::drivable_margin_m);
    if (layer.min_distance_m > margin_m || std::ranges::none_of(layer.mix, solid)) continue;
    for (const PlantRow& run :
         plant_rows_beside(terrain_.plan().route, margin_m, layer.spacing_m)) {
      for (int column = run.first_column; column <= run.last_column; ++column) {
        const auto plant = try_place(layer, site_at(layer, column, run.row), margin_m);
        if (!plant || !solid(plant->species)) continue;
        const Species& species = style_.species[plant->species];
        obstacles.push_back({.kind = *species.obstacle,
                             .foot = plant->foot,
                             .height_m = species.height_m * plant->scale,
                             .half_length_m = species.radius_m * plant->scale});
      }
    }
  }
  return obstacles;
}

}  // namespace hairpin::procgen
