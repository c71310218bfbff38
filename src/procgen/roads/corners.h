#pragma once

#include <vector>

#include "content/stage/route.h"

namespace hairpin::procgen {

/// A length of a route that turns one way.
struct Corner {
  Fixed from_m, apex_m, to_m;
  content::Side inside = content::Side::left;
  Fixed turn_deg;
  /// The radius of the widest arc that a car can take through it within the road. On tarmac, this
  /// is the radius on gravel that allows the same speed.
  Fixed line_radius_m;

  [[nodiscard]] content::Side outside() const { return content::opposite(inside); }
  /// A slow corner cannot be taken at much over 110 km/h, on any line.
  [[nodiscard]] bool is_slow() const { return line_radius_m < 52_fx; }
};

/// Returns the corners between the start and the finish, in driving order.
[[nodiscard]] std::vector<Corner> find_corners(const content::Route& route);

}  // namespace hairpin::procgen
