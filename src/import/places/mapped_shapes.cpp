#include "import/places/mapped_shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "core/math/random.h"
#include "import/places/osm_meanings.h"

namespace hairpin::importer {
namespace {

using content::Geography;

Fixed on_grid(double metres) {
  return Geography::resolution_m *
         static_cast<int>(std::lround(metres / to_double(Geography::resolution_m)));
}

Vec2 on_grid(glm::dvec2 point) { return {on_grid(point.x), on_grid(point.y)}; }

Vec2 gradient_at(const Geography& geography, Vec2 point) {
  return {geography.slope(point, {1_fx, 0_fx}), geography.slope(point, {0_fx, 1_fx})};
}

/// The area in which shapes are kept, and the approximate distance from the road within it.
class Corridor {
 public:
  Corridor(const Geography& geography, const content::Route& route)
      : away_m_(geography.near_heights.like(Fixed(beyond_m))) {
    constexpr std::size_t stride = 6;
    for (std::size_t index = 0; index < route.points.size(); index += stride) {
      const Vec2 road = flat(route.points[index].position);
      away_m_.for_each_in(Rect::around(road, Fixed(beyond_m)), [&](int column, int row) {
        Fixed& nearest_m = away_m_.at(column, row);
        nearest_m = std::min(nearest_m, distance(road, away_m_.position(column, row)));
      });
    }
  }

  [[nodiscard]] bool contains(glm::dvec2 point) const {
    return glm::length(point) < Geography::max_feature_offset_m &&
           away_m_.bounds().contains(from_plane(point));
  }
  [[nodiscard]] Fixed from_road_m(Vec2 point) const { return away_m_.nearest(point); }

 private:
  static constexpr int beyond_m = 700;

  Raster<Fixed> away_m_;
};

/// Finds the least rectangle that is aligned with one of the footprint's walls, and shrinks it to
/// the footprint's area.
std::optional<content::MappedBuilding> building_of(const formats::OsmArea& area,
                                                   const LocalPlane& plane,
                                                   const Corridor& corridor) {
  constexpr std::size_t max_walls = 32;
  constexpr double min_area_m2 = 9;
  if (area.tags["building"].empty()) return std::nullopt;
  const Polyline ring = plane.project(area.rings.front());
  double area_m2 = 0;
  glm::dvec2 middle(0), half(std::numeric_limits<float>::max()), ridge(0);
  for (std::size_t index = 1; index < ring.size(); ++index) {
    const glm::dvec2 a = ring[index - 1] - ring[0], b = ring[index] - ring[0];
    area_m2 += (a.x * b.y - a.y * b.x) / 2;
    if (index > max_walls || a == b) continue;
    const glm::dvec2 along = glm::normalize(b - a);
    const glm::dmat2 axes(along, glm::dvec2(-along.y, along.x));
    glm::dvec2 low = ring[0] * axes, high = low;
    for (const glm::dvec2 corner : ring) {
      low = glm::min(low, corner * axes);
      high = glm::max(high, corner * axes);
    }
    const glm::dvec2 size = (high - low) / 2.0;
    if (size.x * size.y >= half.x * half.y) continue;
    middle = axes * ((low + high) / 2.0);
    half = {std::max(size.x, size.y), std::min(size.x, size.y)};
    ridge = axes[size.x >= size.y ? 0 : 1];
  }
  area_m2 = std::abs(area_m2);
  const std::optional<int> storeys = storeys_of(area.tags, area_m2);
  if (!storeys || area_m2 < min_area_m2 || !corridor.contains(middle)) return std::nullopt;
  half = glm::clamp(half * std::sqrt(area_m2 / (4 * half.x * half.y)), 1.0,
                    to_double(content::MappedBuilding::max_half_m));
  const auto heading_deg =
      static_cast<int>(std::lround(glm::degrees(std::atan2(-ridge.x, -ridge.y))));
  return content::MappedBuilding{on_grid(middle), (heading_deg + 360) % 180, on_grid(half.x),
                                 on_grid(half.y), *storeys};
}

/// Marks the gentler land round a settlement as built up, if the map shows only its name.
void add_settlement(Geography& geography, Vec2 middle, formats::OsmSettlement::Size size) {
  constexpr std::array radii_m{90_fx, 190_fx, 400_fx, 700_fx};
  constexpr Fixed max_slope = 0.5_fx;
  constexpr int min_drawn = 5;
  const Fixed radius_m = radii_m[index_of(size)];
  const Rect area = Rect::around(middle, radius_m);
  if (std::ranges::count_if(geography.buildings, [&](const content::MappedBuilding& building) {
        return area.contains(building.middle);
      }) >= min_drawn)
    return;
  geography.cover.for_each_in(area, [&](int column, int row) {
    const Vec2 node = geography.cover.position(column, row);
    if (distance(node, middle) < radius_m && !is_lake(geography.cover.at(column, row)) &&
        length(gradient_at(geography, node)) < max_slope)
      geography.cover.at(column, row) = content::LandCover::built;
  });
}

/// Scatters houses on a jittered grid, with their ridges along the contours. The stage builder
/// lines the road itself.
void invent_houses(Geography& geography, const Corridor& corridor, std::uint64_t seed) {
  constexpr Fixed street_m = 48_fx;
  constexpr int block_bits = 6;
  const auto block_of = [](Vec2 point) {
    return std::pair(point.x.floor() >> block_bits, point.z.floor() >> block_bits);
  };
  std::set<std::pair<int, int>> drawn;
  for (const content::MappedBuilding& building : geography.buildings) {
    const auto [x, z] = block_of(building.middle);
    for (int block = 0; block < 9; ++block) drawn.emplace(x + block % 3 - 1, z + block / 3 - 1);
  }
  Random random{seed};
  geography.cover.for_each_in(geography.cover.bounds(), [&](int column, int row) {
    const Vec2 node = geography.cover.position(column, row);
    if (geography.cover.at(column, row) != content::LandCover::built || random.chance(0.6_fx))
      return;
    const Vec2 middle = node + Vec2{Fixed(random.between(-2, 2)), Fixed(random.between(-2, 2))};
    if (drawn.contains(block_of(middle)) || !corridor.contains(to_plane(middle)) ||
        corridor.from_road_m(middle) < street_m)
      return;
    const Vec2 uphill = gradient_at(geography, middle);
    geography.buildings.push_back({middle, (heading_of(uphill).degrees().round() + 450) % 180,
                                   Fixed(random.between(4, 6)), Fixed(random.between(3, 4)),
                                   random.between(1, 3)});
  });
}

/// Adds the parts of a line that are within `range_m` of the road, while there is `room`.
void add_line(Geography& geography, content::MappedLine::Kind kind, const Polyline& line,
              Fixed range_m, const Corridor& corridor, std::size_t& room) {
  content::MappedLine part{kind};
  const auto end_part = [&] {
    if (part.points.size() >= 2 && part.points.size() <= room) {
      room -= part.points.size();
      geography.lines.push_back(part);
    }
    part.points.clear();
  };
  for (const glm::dvec2 point : subdivided(line, to_double(content::MappedLine::max_step_m) - 1)) {
    if (corridor.contains(point) && corridor.from_road_m(from_plane(point)) < range_m) {
      part.points.push_back(on_grid(point));
    } else {
      end_part();
    }
  }
  end_part();
}

}  // namespace

void add_mapped_shapes(Geography& geography, const formats::OsmMap& map, const LocalPlane& plane,
                       const content::Route& route, std::uint64_t seed) {
  constexpr Fixed river_range_m = 340_fx, barrier_range_m = 90_fx;
  const Corridor corridor(geography, route);
  std::vector<content::MappedBuilding>& buildings = geography.buildings;
  for (const formats::OsmArea& area : map.areas) {
    if (const auto building = building_of(area, plane, corridor)) buildings.push_back(*building);
  }
  for (const formats::OsmSettlement& settlement : map.settlements) {
    if (const glm::dvec2 middle = plane.project(settlement.point); corridor.contains(middle))
      add_settlement(geography, from_plane(middle), settlement.size);
  }
  invent_houses(geography, corridor, seed);
  std::ranges::stable_sort(buildings, {}, [&](const content::MappedBuilding& building) {
    return corridor.from_road_m(building.middle);
  });
  buildings.resize(std::min(buildings.size(), Geography::max_buildings));

  std::size_t room = Geography::max_line_points;
  for (const formats::OsmWay& way : map.ways) {
    if (const auto kind = line_kind_of(way.tags))
      add_line(geography, *kind, plane.project(way.points),
               kind == content::MappedLine::Kind::river ? river_range_m : barrier_range_m, corridor,
               room);
  }
}

}  // namespace hairpin::importer
