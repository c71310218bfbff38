#pragma once

#include <cstdint>
#include <vector>

#include "sources/generated/land/road_field.h"

namespace hairpin {

/// The broad lie of the land: a coarse lattice that follows the road's heights, with hills and
/// ridges that grow with the distance from it.
class Relief {
 public:
  Relief(const RoadField& road, const LandStyle& style, std::uint64_t seed);

  struct Sample {
    Fixed base_m;       ///< Of land that passes near the road.
    Fixed hills_m;      ///< To add to that. It is 0 beside the road.
    Fixed from_road_m;  ///< Roughly.
  };

  [[nodiscard]] Sample at(Vec2 point) const;
  /// The road and its near surroundings.
  [[nodiscard]] Rect map() const { return map_; }

 private:
  struct Node {
    Fixed height_m, from_road_m;
  };

  [[nodiscard]] static Node survey(const RoadField& road, Vec2 point);
  [[nodiscard]] Fixed hills_m(Vec2 point, Fixed from_road_m) const;

  const LandStyle& style_;
  std::uint64_t seed_;
  Rect map_;
  Vec2 volcano_;
  Fixed spacing_m_;
  int columns_ = 0, rows_ = 0;
  std::vector<Node> nodes_;
};

}  // namespace hairpin
