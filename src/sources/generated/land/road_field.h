#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/road_plan.h"
#include "core/cell_index.h"
#include "sources/generated/land/land_style.h"

namespace hairpin {

/// The road as it is seen from one point of the map.
struct RoadSight {
  static constexpr Fixed far_m = 56_fx;

  Fixed from_edge_m = far_m;  ///< Negative on the road. At `far_m` the rest means nothing.
  Fixed at_m, right_m, half_width_m;
  Fixed surface_m;  ///< The height of the nearest part of the road.

  // Blended from all the road round about, so these are smooth between a hairpin's legs.
  Fixed hillside_m;  ///< The height of land that passes through the road.
  Fixed woods;       ///< From -1 where the plan asks for open land to 1 where it asks for trees.
  Fixed roughness;   ///< From 0 where the plan asks for level land to 1.
};

/// Answers where the road is from anywhere on the map. Bridge decks are no part of it: they lie
/// over the land instead of shaping it.
class RoadField {
 public:
  /// One point of the route, with what it asks of the land.
  struct Post {
    Vec3 position;
    Vec2 right;
    Fixed at_m, half_width_m;
    Fixed camber, tilt;  ///< The rise to the right of the road itself, and of the land.
    Fixed woods, roughness;
    bool deck = false;  ///< From here to the next post.
  };

  RoadField(const RoadPlan& plan, const LandStyle& style);

  [[nodiscard]] RoadSight from(Vec2 point) const;
  [[nodiscard]] const std::vector<Post>& posts() const { return posts_; }

  /// How far the road's edges lie below its middle.
  static constexpr Fixed crown_m = 0.07_fx;

 private:
  void find_edge(std::size_t nearest, Vec2 point, RoadSight& sight) const;

  std::vector<Post> posts_;
  std::vector<std::uint32_t> grounded_;  ///< The posts that are not in the middle of a deck.
  CellIndex index_;                      ///< Of `grounded_`.
  bool loop_;
};

}  // namespace hairpin
