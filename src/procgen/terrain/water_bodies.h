#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "content/stage/road_plan.h"
#include "core/math/cell_index.h"
#include "procgen/terrain/mapped_lakes.h"
#include "procgen/terrain/road_field.h"

namespace hairpin::procgen {

/// The lakes and streams of a plan, as the signed distance field of a union of discs and of the
/// lakes on its map.
class WaterBodies {
 public:
  /// A ford's road lies this far below the surface of its stream.
  static constexpr Fixed ford_depth_m = 0.22_fx;

  /// Returns the height of the land, as it is without water.
  using DryHeight = std::function<Fixed(Vec2 point)>;

  /// It borrows `plan`.
  WaterBodies(const content::RoadPlan& plan, const RoadField& road, const DryHeight& dry_height_m);

  [[nodiscard]] Shore nearest(Vec2 point) const;

 private:
  struct Disc {
    Vec2 middle;
    Fixed radius_m, level_m;
  };

  /// The cells of a 4 m grid that have a river's disc. One in each bounds the cost of a query.
  using WetCells = std::set<std::pair<int, int>>;

  void add_lake(const content::Route& route, const content::Stretch& stretch);
  void add_stream(const content::Route& route, const content::Stretch& stretch,
                  Fixed level_over_road_m, const DryHeight& dry_height_m);
  void add_river(const content::MappedLine& river, const RoadField& road,
                 const DryHeight& dry_height_m, WetCells& wet);

  std::uint64_t seed_;
  std::vector<Disc> discs_;
  CellIndex index_;
  std::optional<MappedLakes> mapped_lakes_;  ///< It is set on real land.
};

}  // namespace hairpin::procgen
