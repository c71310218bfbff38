#include "import/places/land_cover.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "import/places/osm_meanings.h"

namespace hairpin::importer {
namespace {

using content::LandCover;

/// Scan-converts a polygon by the even-odd rule, and returns the nodes inside it.
std::vector<glm::ivec2> nodes_inside(const Raster<LandCover>& raster, const formats::OsmArea& area,
                                     const LocalPlane& plane) {
  const glm::dvec2 low(raster.low_x_m, raster.low_z_m);
  const auto first_after = [](double place, int count) {
    return static_cast<int>(std::clamp<double>(std::ceil(place), 0, count));
  };
  std::map<int, std::vector<double>> crossings;
  for (const std::vector<formats::GeoPoint>& ring : area.rings) {
    Polyline corners = plane.project(ring);
    for (glm::dvec2& corner : corners)
      corner = (corner - low) / static_cast<double>(raster.spacing_m);
    for (std::size_t index = 1; index < corners.size(); ++index) {
      const glm::dvec2 a = corners[index - 1], b = corners[index];
      for (int row = first_after(std::min(a.y, b.y), raster.rows);
           row < first_after(std::max(a.y, b.y), raster.rows); ++row)
        crossings[row].push_back(std::lerp(a.x, b.x, (row - a.y) / (b.y - a.y)));
    }
  }
  std::vector<glm::ivec2> nodes;
  for (auto& [row, columns] : crossings) {
    std::ranges::sort(columns);
    for (std::size_t index = 1; index < columns.size(); index += 2) {
      for (int column = first_after(columns[index - 1], raster.columns);
           column < first_after(columns[index], raster.columns); ++column)
        nodes.emplace_back(column, row);
    }
  }
  return nodes;
}

LandCover add_lake_level(content::Geography& geography, Fixed level_m) {
  geography.lake_levels_m.push_back(level_m);
  return static_cast<LandCover>(static_cast<std::size_t>(LandCover::first_lake) +
                                geography.lake_levels_m.size() - 1);
}

/// A lake lies at the median height of its area. One place is kept for the sea.
void paint_lake(content::Geography& geography, const std::vector<glm::ivec2>& nodes,
                bool is_river) {
  constexpr std::size_t min_nodes = 4;
  const Fixed max_fall_m = is_river ? 3_fx : 30_fx;
  if (nodes.size() < min_nodes ||
      geography.lake_levels_m.size() + 1 == content::Geography::max_lakes)
    return;
  std::vector<Fixed> heights_m;
  heights_m.reserve(nodes.size());
  for (const glm::ivec2 node : nodes)
    heights_m.push_back(geography.height_m(geography.cover.position(node.x, node.y)));
  std::ranges::sort(heights_m);
  const Fixed level_m = heights_m[nodes.size() / 2];
  // Water that falls so far cannot be level. It is left open, for the river's centre line.
  const LandCover lake = level_m - heights_m[nodes.size() / 10] > max_fall_m
                             ? LandCover::meadow
                             : add_lake_level(geography, Fixed(level_m.round()));
  for (const glm::ivec2 node : nodes) geography.cover.at(node.x, node.y) = lake;
}

/// Lowers each lake below the road. Where the road is far lower, as at a dam, the shore moves back.
void keep_lakes_below(const content::Route& route, content::Geography& geography) {
  constexpr Fixed range_m = 40_fx, freeboard_m = 2_fx, max_drop_m = 8_fx;
  const std::vector<Fixed> measured_m = geography.lake_levels_m;
  Raster<LandCover>& cover = geography.cover;
  for (const content::RoutePoint& point : route.points) {
    const Fixed highest_m(
        std::max((point.position.y - freeboard_m).floor(), content::Geography::lowest_m));
    cover.for_each_in(Rect::around(flat(point.position), range_m), [&](int column, int row) {
      if (!is_lake(cover.at(column, row))) return;
      const std::size_t lake = content::lake_of(cover.at(column, row));
      if (highest_m < measured_m[lake] - max_drop_m) {
        cover.at(column, row) = LandCover::meadow;
      } else {
        geography.lake_levels_m[lake] = std::min(geography.lake_levels_m[lake], highest_m);
      }
    });
  }
}

/// Mapped woods know better than the latitude does, if many of them stand higher.
void raise_tree_line(content::Geography& geography) {
  constexpr int margin_m = 60;
  std::vector<int> heights_m;
  const content::Geography::Heights& grid = geography.near_heights;
  grid.for_each_in(grid.bounds(), [&](int column, int row) {
    if (is_wooded(geography.cover_at(grid.position(column, row))))
      heights_m.push_back(content::Geography::metres_of(grid.at(column, row)).round());
  });
  if (heights_m.empty()) return;
  const auto upper_fifth = heights_m.begin() + std::ssize(heights_m) * 4 / 5;
  std::ranges::nth_element(heights_m, upper_fifth);
  const int rise_m = std::clamp(*upper_fifth + margin_m - geography.tree_line_m, 0,
                                content::Geography::highest_m - geography.snow_line_m);
  geography.tree_line_m += rise_m;
  geography.snow_line_m += rise_m;
}

}  // namespace

void paint_cover(content::Geography& geography, const formats::OsmMap& map, const LocalPlane& plane,
                 const content::Route& route) {
  struct Patch {
    const formats::OsmArea* area;
    LandCover cover;
    double extent;
  };
  std::vector<Patch> patches;
  for (const formats::OsmArea& area : map.areas) {
    const formats::GeoBox box = formats::GeoBox::around(area.rings.front());
    if (const std::optional<LandCover> cover = cover_of(area.tags))
      patches.push_back(
          {&area, *cover, (box.north_deg - box.south_deg) * (box.east_deg - box.west_deg)});
  }
  // Small areas lie on large ones, and lakes on all.
  std::ranges::stable_sort(patches, {}, [](const Patch& patch) {
    return std::pair(is_lake(patch.cover), -patch.extent);
  });
  for (const Patch& patch : patches) {
    const std::vector<glm::ivec2> nodes = nodes_inside(geography.cover, *patch.area, plane);
    if (is_lake(patch.cover)) {
      paint_lake(geography, nodes, is_running_water(patch.area->tags));
    } else {
      for (const glm::ivec2 node : nodes) geography.cover.at(node.x, node.y) = patch.cover;
    }
  }
  keep_lakes_below(route, geography);
  raise_tree_line(geography);
}

void clear_blanks_if_well_mapped(content::Geography& geography, const formats::OsmMap& map,
                                 const LocalPlane& plane) {
  constexpr double well_mapped = 0.55;
  Raster<LandCover>& cover = geography.cover;
  const auto for_each_on_map = [&](auto visit) {
    cover.for_each_in(cover.bounds(), [&](int column, int row) {
      const Vec2 point = cover.position(column, row);
      if (map.bounds.contains(plane.unproject(to_plane(point))))
        visit(cover.at(column, row), point);
    });
  };
  double lowland = 0, mapped = 0;
  for_each_on_map([&](LandCover value, Vec2 point) {
    if (is_lake(value) ||
        content::Geography::metres_of(geography.near_heights.nearest(point)).floor() >
            geography.tree_line_m)
      return;
    ++lowland;
    mapped += value == LandCover::unmapped ? 0 : 1;
  });
  if (mapped <= well_mapped * lowland) return;
  for_each_on_map([](LandCover& value, Vec2 /*point*/) {
    if (value == LandCover::unmapped) value = LandCover::meadow;
  });
}

void flood_sea(content::Geography& geography, bool reaches_road) {
  constexpr Fixed surf_m = 0.25_fx;
  geography.has_sea = true;
  for (auto* heights : {&geography.near_heights, &geography.far_heights}) {
    for (std::int16_t& height : heights->values) height = std::max<std::int16_t>(height, 0);
  }
  if (!reaches_road) return;
  const LandCover sea = add_lake_level(geography, 0_fx);
  Raster<LandCover>& cover = geography.cover;
  cover.for_each_in(cover.bounds(), [&](int column, int row) {
    if (cover.at(column, row) == LandCover::unmapped &&
        geography.height_m(cover.position(column, row)) < surf_m)
      cover.at(column, row) = sea;
  });
}

}  // namespace hairpin::importer
