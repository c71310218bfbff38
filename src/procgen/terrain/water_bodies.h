#pragma once

#include <cstdint>
#include <vector>

#include "content/stage/road_plan.h"
#include "core/math/cell_index.h"

namespace hairpin::procgen {

/// The distance to the nearest water, and its level.
struct Shore {
  static constexpr Fixed far_m = 70_fx;

  /// The distance is negative over water. At `far_m` no water is near.
  Fixed from_m = far_m;
  Fixed level_m;
};

/// The lakes and streams of a plan, as the signed distance field of a union of discs.
class WaterBodies {
 public:
  /// A ford's road lies this far below the surface of its stream.
  static constexpr Fixed ford_depth_m = 0.22_fx;

  explicit WaterBodies(const content::RoadPlan& plan);

  [[nodiscard]] Shore nearest(Vec2 point) const;

 private:
  struct Disc {
    Vec2 middle;
    Fixed radius_m, level_m;
  };

  void add_lake(const content::Route& route, const content::Stretch& stretch);
  void add_stream(const content::Route& route, const content::Stretch& stretch,
                  Fixed level_over_road_m);

  std::uint64_t seed_;
  std::vector<Disc> discs_;
  CellIndex index_;
};

}  // namespace hairpin::procgen
