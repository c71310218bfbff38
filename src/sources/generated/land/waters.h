#pragma once

#include <cstdint>
#include <vector>

#include "content/road_plan.h"
#include "core/cell_index.h"

namespace hairpin {

/// The nearest water to a point.
struct Shore {
  static constexpr Fixed far_m = 70_fx;

  Fixed from_m = far_m;  ///< Negative over the water. At `far_m` there is none.
  Fixed level_m;
};

/// The lakes and streams that a plan's stretches ask for.
class Waters {
 public:
  /// How far a ford's road lies under its stream.
  static constexpr Fixed ford_depth_m = 0.22_fx;

  explicit Waters(const RoadPlan& plan);

  [[nodiscard]] Shore nearest(Vec2 point) const;

 private:
  struct Pool {
    Vec2 middle;
    Fixed radius_m, level_m;
  };

  void add_lake(const Route& route, const Stretch& stretch);
  void add_stream(const Route& route, const Stretch& stretch, Fixed level_over_road_m);

  std::uint64_t seed_;
  std::vector<Pool> pools_;
  CellIndex index_;
};

}  // namespace hairpin
