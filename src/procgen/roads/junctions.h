#pragma once

#include <cstdint>

#include "content/stage/road_features.h"
#include "content/stage/route.h"

namespace hairpin::procgen {

enum class JunctionKind : std::uint8_t {
  turn_off,    ///< The route turns off a road that carries straight on.
  t_junction,  ///< The route's road ends at another, and the route turns on to that.
  crossroads,
  fork,
};

/// Makes the junction at which the route turns between `from_m` and `to_m`. If the route runs
/// straight there, the arms leave it sideways. An arm that would come near another part of the
/// route is shortened or left out, so the result may have none.
[[nodiscard]] content::Junction make_junction(const content::Route& route, JunctionKind kind,
                                              Fixed from_m, Fixed to_m);

/// Returns how much of `arm` keeps clear of the route outside its own junction.
[[nodiscard]] Fixed clear_arm_length_m(const content::Route& route, const content::SideRoad& arm,
                                       Fixed junction_m);

}  // namespace hairpin::procgen
