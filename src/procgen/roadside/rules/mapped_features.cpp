#include "procgen/roadside/rules/rules.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "content/stage/geography.h"

// The buildings and barriers on the map of real land.

namespace hairpin::procgen {
namespace {

/// Moves a building back from a road that has been widened. Returns false if that is too far.
bool move_off_road(const PropPlacer& placer, RoadsideProp& building) {
  constexpr Fixed front_m = 2.2_fx, max_move_m = 6_fx;
  const Fixed gap_m = placer.gap_m(building);
  if (gap_m >= front_m) return true;
  RoadsidePosition position = placer.survey().nearest(flat(building.foot));
  if (position.from_edge_m < 0_fx || gap_m < front_m - max_move_m) return false;
  position.from_edge_m = front_m;
  building = placer.backed_off(building, position);
  return placer.gap_m(building) >= PropPlacer::solid_gap_m;
}

/// Stands a building on its foundations, with its door on the side of the road.
std::optional<RoadsideProp> founded(const PropPlacer& placer, RoadsideProp building) {
  constexpr Fixed foundation_m = 2.6_fx;
  if (!move_off_road(placer, building) || !placer.is_free(Footprint::of(building))) return {};
  const Vec2 middle = flat(building.foot), ahead = direction_of(building.heading);
  if (placer.survey().nearest(middle - ahead).from_edge_m <
      placer.survey().nearest(middle + ahead).from_edge_m)
    building.heading += 180_deg;
  std::vector<Fixed> heights_m;
  for (const Vec2 point : outline_of(building)) {
    const TerrainSample ground = placer.terrain().at(point);
    if (ground.shore.from_m < 0_fx || ground.road.from_edge_m < 1_fx) return {};
    heights_m.push_back(ground.height_m);
  }
  building.foot.y =
      std::min(heights_m.front(), std::ranges::min(heights_m) + foundation_m * building.stretch.y);
  return building;
}

/// Tiles a footprint with houses or barns of about their usual size, and returns their number.
int place_building(PropPlacer& placer, Random& random, const content::MappedBuilding& mapped) {
  constexpr Fixed max_stretch = 1.7_fx;
  const auto kind = mapped.storeys > 0 ? RoadsideProp::Kind::house : RoadsideProp::Kind::barn;
  const PropVolume usual = volume_of(kind);
  const int along = (mapped.half_length_m / (usual.half_width_m * max_stretch)).ceil();
  const int across = (mapped.half_depth_m / (usual.half_length_m * max_stretch)).ceil();
  const Vec2 half_m{mapped.half_length_m / along, mapped.half_depth_m / across};
  const Angle ridge = Angle::from_degrees(Fixed(mapped.ridge_deg));

  // A house's variant decides its storeys, and any beyond the country's most are stretched.
  const int most = placer.style().storeys, storeys = std::clamp(mapped.storeys, 1, most);
  int variant = random_variant(random);
  while (variant % RoadsideProp::house_variants % most != storeys - 1)
    variant = (variant + 1) % 1000;
  const Vec3 stretch{half_m.x / usual.half_width_m,
                     mapped.storeys > 0 ? std::min(Fixed::ratio(mapped.storeys, storeys), 1.5_fx)
                                        : std::min(half_m.z / usual.half_length_m + 0.2_fx, 1.2_fx),
                     half_m.z / usual.half_length_m};
  for (int tile = 0; tile < along * across; ++tile) {
    const Vec2 middle =
        mapped.middle + direction_of(ridge) * half_m.x * (2 * (tile % along) + 1 - along) +
        right_of(direction_of(ridge)) * half_m.z * (2 * (tile / along) + 1 - across);
    if (const auto building = founded(placer, {.kind = kind,
                                               .foot = at_height(middle, 0_fx),
                                               .heading = ridge + 90_deg,
                                               .variant = variant,
                                               .stretch = stretch}))
      placer.add(*building);
  }
  return along * across;
}

/// Returns where a barrier stands for a point on the map, unless that is on a road.
std::optional<Vec3> barrier_foot(const PropPlacer& placer, Vec2 point) {
  constexpr Fixed from_edge_m = 1.55_fx;
  RoadsidePosition position = placer.survey().nearest(point);
  if (position.from_edge_m < -1_fx) return {};
  if (position.from_edge_m < from_edge_m) {
    position.from_edge_m = from_edge_m;
    point = placer.survey().point_at(position);
  }
  const TerrainSample ground = placer.terrain().at(point);
  if (ground.road.from_edge_m < PropPlacer::solid_gap_m || ground.shore.from_m < 1_fx ||
      (position.from_edge_m < SiteSurvey::range_m && placer.survey().must_stay_clear(position)))
    return {};
  return at_height(point, ground.height_m);
}

void place_mapped_barrier(PropPlacer& placer, Barrier::Kind kind, const std::vector<Vec2>& line) {
  constexpr Fixed spacing_m = 3_fx;
  std::vector<Vec3> feet;
  const auto end_run = [&] {
    if (feet.size() > 1) placer.add_barrier(kind, feet, 1);
    feet.clear();
  };
  const auto extend_run = [&](Vec3 foot) {
    const Vec2 last = flat(feet.empty() ? foot : feet.back());
    const Fixed span_m = distance(last, flat(foot));
    if (!feet.empty() && span_m < 1_fx) return;
    if (!feet.empty() && (span_m > spacing_m + 1_fx ||
                          !placer.is_free(Footprint::between(last, flat(foot), 0.15_fx))))
      end_run();
    feet.push_back(foot);
  };
  for (std::size_t index = 1; index < line.size(); ++index) {
    const int steps = (distance(line[index - 1], line[index]) / spacing_m).ceil();
    for (int step = index == 1 ? 0 : 1; steps > 0 && step <= steps; ++step) {
      const std::optional<Vec3> foot =
          barrier_foot(placer, lerp(line[index - 1], line[index], Fixed::ratio(step, steps)));
      if (foot) {
        extend_run(*foot);
      } else {
        end_run();
      }
    }
  }
  end_run();
}

}  // namespace

void place_mapped_buildings(PropPlacer& placer, Random& random) {
  constexpr int max_tiles = 16'000;
  int tiles = 0;
  for (const content::MappedBuilding& building : placer.plan().geography->buildings) {
    tiles += place_building(placer, random, building);
    if (tiles > max_tiles) return;
  }
}

void place_mapped_barriers(PropPlacer& placer) {
  using Kind = content::MappedLine::Kind;
  for (const content::MappedLine& line : placer.plan().geography->lines) {
    switch (line.kind) {
      case Kind::wall: place_mapped_barrier(placer, Barrier::Kind::stone, line.points); break;
      case Kind::rail: place_mapped_barrier(placer, Barrier::Kind::rail, line.points); break;
      case Kind::fence: place_mapped_barrier(placer, Barrier::Kind::fence, line.points); break;
      case Kind::hedge: place_mapped_barrier(placer, Barrier::Kind::hedge, line.points); break;
      case Kind::river: break;
    }
  }
}

}  // namespace hairpin::procgen
