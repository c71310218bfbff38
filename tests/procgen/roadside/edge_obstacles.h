#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "content/stage/stage.h"
#include "procgen/landmarks/part_volumes.h"
#include "procgen/roadside/prop_volumes.h"

namespace hairpin::procgen {

/// Returns the point that is `out_m` beyond the road's edge, at the height of the centre line.
inline Vec3 beyond_edge(const content::Route& route, Fixed at_m, content::Side side, Fixed out_m) {
  const content::RouteSample road = route.sample(at_m);
  const Fixed right_m = (road.width_m / 2 + out_m) * (side == content::Side::left ? -1 : 1);
  return road.position + at_height(right_of(road.direction) * right_m, 0_fx);
}

/// Returns whether a solid obstacle with the outline of `kind` stands at the road's edge between
/// two distances, at a height where a car would hit it.
inline bool stands_at_edge(std::span<const content::Obstacle> obstacles,
                           const content::Route& route, content::Hazard::Kind kind,
                           content::Side side, Fixed from_m, Fixed to_m) {
  using enum RoadsideProp::Kind;
  constexpr std::array props{boulder, post, log_pile, old_tree, gate_post};
  const PropVolume volume = volume_of(props[index_of(kind)]);
  return std::ranges::any_of(obstacles, [&](const content::Obstacle& obstacle) {
    if (obstacle.kind != content::Obstacle::Kind::fixed ||
        (obstacle.shape == content::Obstacle::Shape::cylinder) != volume.is_round() ||
        obstacle.half_length_m < volume.half_length_m ||
        obstacle.half_length_m > volume.half_length_m * 1.21_fx)
      return false;
    const Fixed at_m = route.locate(flat(obstacle.foot), from_m, to_m).at_m;
    // Inside a tight bend, it is a box's corners that are nearest to the edge.
    for (Fixed along_m = -4_fx; along_m <= 4_fx; along_m += 0.25_fx) {
      const Vec3 edge = beyond_edge(route, at_m + along_m, side, 0_fx);
      const Fixed bumper_m = edge.y + 0.6_fx;
      if (distance_to_volume_m(obstacle, flat(edge)) < 0.8_fx && obstacle.foot.y < bumper_m &&
          bumper_m < obstacle.foot.y + obstacle.height_m)
        return true;
    }
    return false;
  });
}

}  // namespace hairpin::procgen
