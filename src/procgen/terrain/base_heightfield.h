#pragma once

#include <cstdint>
#include <vector>

#include "procgen/terrain/real_land.h"
#include "procgen/terrain/road_field.h"

namespace hairpin::procgen {

/// The large-scale terrain: a coarse grid that interpolates the road's heights, plus fractal noise
/// for hills and ridges whose amplitude grows with the distance from the road. Real land
/// takes the place of both.
class BaseHeightfield {
 public:
  /// It borrows `style`, and `real_land`, which may be null.
  BaseHeightfield(const RoadField& road, const TerrainStyle& style, std::uint64_t seed,
                  const RealLand* real_land);

  struct Sample {
    Fixed base_m;       ///< The height that is interpolated from the road.
    Fixed hills_m;      ///< The noise to add to `base_m`. It is 0 beside the road.
    Fixed from_road_m;  ///< The approximate distance to the road.
  };

  [[nodiscard]] Sample at(Vec2 point) const;
  /// Returns the area of the grid, which is the road's bounding box with a margin.
  [[nodiscard]] Rect bounds() const { return bounds_; }

 private:
  struct Node {
    Fixed height_m, from_road_m;
  };

  [[nodiscard]] static Node interpolate_road(const RoadField& road, Vec2 point);
  [[nodiscard]] Fixed hills_m(Vec2 point, Fixed from_road_m) const;

  const TerrainStyle& style_;
  const RealLand* real_land_;
  std::uint64_t seed_;
  Rect bounds_;
  Vec2 volcano_;
  Fixed spacing_m_;
  int columns_ = 0, rows_ = 0;
  std::vector<Node> nodes_;
};

}  // namespace hairpin::procgen
