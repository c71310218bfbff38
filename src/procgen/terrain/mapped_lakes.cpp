#include "procgen/terrain/mapped_lakes.h"

#include <cstddef>

namespace hairpin::procgen {

MappedLakes::MappedLakes(const content::Geography& geography) : geography_(geography) {
  if (geography.lake_levels_m.empty()) return;
  const Raster<content::LandCover>& cover = geography.cover;
  nodes_ = cover.like(Node());
  for (std::size_t node = 0; node < cover.size(); ++node) {
    if (is_lake(cover.values[node]))
      nodes_.values[node] = {-Shore::far_m.floor(), lake_of(cover.values[node])};
  }
  for (int row = 0; row < cover.rows; ++row) {
    for (int column = 0; column < cover.columns; ++column) {
      if (is_lake(cover.at(column, row)) &&
          !(is_lake(cover.at(column - 1, row)) && is_lake(cover.at(column + 1, row)) &&
            is_lake(cover.at(column, row - 1)) && is_lake(cover.at(column, row + 1))))
        mark_shore(column, row);
    }
  }
}

/// The shore lies half a spacing beyond a lake's outermost node.
void MappedLakes::mark_shore(int column, int row) {
  const Vec2 edge = nodes_.position(column, row);
  const std::uint8_t lake = nodes_.at(column, row).lake;
  const int half_m = nodes_.spacing_m / 2;
  nodes_.for_each_in(Rect::around(edge, Shore::real_beach_m * 2), [&](int x, int z) {
    Node& node = nodes_.at(x, z);
    const int away_m = distance(edge, nodes_.position(x, z)).round();
    if (is_lake(geography_.cover.at(x, z))) {
      if (away_m + half_m < -node.from_shore_m)
        node.from_shore_m = static_cast<std::int8_t>(-away_m - half_m);
    } else if (away_m - half_m < node.from_shore_m) {
      node = {static_cast<std::int8_t>(away_m - half_m), lake};
    }
  });
}

Shore MappedLakes::nearest(Vec2 point) const {
  Shore shore{.beach_m = Shore::real_beach_m};
  if (!geography_.cover.bounds().contains(point)) {
    if (geography_.has_sea && geography_.height_m(point) <= 0_fx) shore.from_m = -Shore::far_m;
  } else if (!nodes_.values.empty()) {
    shore.from_m = nodes_.smooth(point, [](Node node) { return Fixed(node.from_shore_m); });
    shore.level_m = geography_.lake_levels_m[nodes_.nearest(point).lake];
  }
  return shore;
}

}  // namespace hairpin::procgen
