#include "content/stage/geography_codec.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace hairpin::content {
namespace {

/// Transfers a length as a count of `Geography::resolution_m`.
void transfer_length(auto& io, auto& length_m, Fixed low_m, Fixed high_m, Fixed prediction_m = {}) {
  constexpr std::int64_t unit = Geography::resolution_m.raw();
  std::int64_t count = length_m.raw() / unit;
  io.number(count, low_m.raw() / unit, high_m.raw() / unit, prediction_m.raw() / unit);
  if constexpr (is_reader<decltype(io)>) length_m = Fixed::from_raw(count * unit);
}

/// Transfers a point that lies in `area`.
void transfer_place(auto& io, auto& point, Rect area, Vec2 prediction) {
  transfer_length(io, point.x, area.low.x, area.high.x, prediction.x);
  transfer_length(io, point.z, area.low.z, area.high.z, prediction.z);
}

void transfer_grid(auto& io, auto& raster, int min_spacing_m) {
  constexpr int max_spacing_m = 1000, max_m = Geography::max_offset_m;
  constexpr int max_nodes = 4'000'000, max_across = 2400;
  io.number(raster.spacing_m, min_spacing_m, max_spacing_m);
  io.number(raster.low_x_m, -max_m, max_m);
  io.number(raster.low_z_m, -max_m, max_m);
  io.number(raster.columns, 2,
            std::min((max_m - raster.low_x_m) / raster.spacing_m + 1, max_across));
  io.number(raster.rows, 2,
            std::min({(max_m - raster.low_z_m) / raster.spacing_m + 1, max_across,
                      max_nodes / raster.columns}));
  if constexpr (is_reader<decltype(io)>) raster.values.resize(raster.size());
}

/// Each height is predicted from the plane through three neighbours.
void transfer_heights(auto& io, auto& heights) {
  constexpr int min_spacing_m = 20;
  constexpr int steps_per_m = (1_fx / Geography::height_step_m).round();
  transfer_grid(io, heights, min_spacing_m);
  for (int row = 0; row < heights.rows; ++row) {
    for (int column = 0; column < heights.columns; ++column) {
      const int left = column > 0 ? heights.at(column - 1, row) : 0;
      const int above = row > 0 ? heights.at(column, row - 1) : 0;
      const int corner = column > 0 && row > 0 ? heights.at(column - 1, row - 1) : 0;
      io.number(heights.at(column, row), Geography::lowest_m * steps_per_m,
                Geography::highest_m * steps_per_m, left + above - corner);
    }
  }
}

/// The cover is run-length encoded.
void transfer_cover(auto& io, auto& cover, std::size_t lakes) {
  constexpr int min_spacing_m = 10;
  transfer_grid(io, cover, min_spacing_m);
  for (auto run = cover.values.begin(); run != cover.values.end();) {
    io.number(*run, 0, as_number(LandCover::first_lake) + static_cast<int>(lakes) - 1);
    std::ptrdiff_t count = 0;
    if constexpr (!is_reader<decltype(io)>)
      count =
          std::find_if(run, cover.values.end(), [&](LandCover next) { return next != *run; }) - run;
    io.number(count, 1, cover.values.end() - run);
    if constexpr (is_reader<decltype(io)>) std::fill_n(run, count, LandCover(*run));
    run += count;
  }
}

void transfer_buildings(auto& io, auto& buildings, Rect area) {
  io.length(buildings, 0, Geography::max_buildings);
  Vec2 last;
  for (auto& building : buildings) {
    transfer_place(io, building.middle, area, last);
    io.number(building.ridge_deg, 0, 179);
    transfer_length(io, building.half_length_m, 1_fx, MappedBuilding::max_half_m);
    transfer_length(io, building.half_depth_m, 1_fx, building.half_length_m);
    io.number(building.storeys, 0, MappedBuilding::max_storeys);
    last = building.middle;
  }
}

void transfer_lines(auto& io, auto& lines, Rect area) {
  std::size_t room = Geography::max_line_points;
  io.length(lines, 0, room / 2);
  for (auto& line : lines) {
    io.number(line.kind, 0, MappedLine::Kind::hedge);
    io.length(line.points, 2, room);
    room -= line.points.size();
    Rect range = area;
    Vec2 last;
    for (auto& point : line.points) {
      transfer_place(io, point, range, last);
      last = point;
      range = Rect::around(last, MappedLine::max_step_m);
      if constexpr (is_reader<decltype(io)>) io.require(area.contains(last), "a line is astray");
    }
  }
}

void transfer_geography(auto& io, auto& geography) {
  io.length(geography.credits, 0, Geography::max_credits);
  for (auto& credit : geography.credits) io.text(credit, Geography::max_credit_bytes);
  io.number(geography.latitude_deg, -90, 90);
  io.number(geography.tree_line_m, Geography::lowest_m, Geography::highest_m);
  io.number(geography.snow_line_m, Geography::lowest_m, Geography::highest_m);
  transfer_heights(io, geography.near_heights);
  transfer_heights(io, geography.far_heights);
  io.flag(geography.has_sea);
  io.length(geography.lake_levels_m, 0, Geography::max_lakes);
  for (auto& level_m : geography.lake_levels_m)
    transfer_length(io, level_m, Fixed(Geography::lowest_m), Fixed(Geography::highest_m));
  transfer_cover(io, geography.cover, geography.lake_levels_m.size());
  const Rect area = Rect::around({}, Fixed(Geography::max_feature_offset_m));
  transfer_buildings(io, geography.buildings, area);
  transfer_lines(io, geography.lines, area);
}

}  // namespace

void write_geography(BitWriter& writer, const Geography& geography) {
  transfer_geography(writer, geography);
}

Geography read_geography(BitReader& reader) {
  Geography geography;
  transfer_geography(reader, geography);
  return geography;
}

}  // namespace hairpin::content
