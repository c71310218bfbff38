#include "procgen/terrain/visuals/dead_ends.h"

#include <algorithm>

#include "core/math/floats.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed closing_m = 30_fx;
constexpr Fixed clear_of_others_m = closing_m + 10_fx;

}  // namespace

DeadEnds::DeadEnds(const content::Route& route) {
  for (const content::RoutePoint& end : {route.points.front(), route.points.back()}) {
    const auto meets = [&](const content::RoutePoint& other) {
      return abs(other.at_m - end.at_m) > clear_of_others_m * 3 / 2 &&
             distance(flat(other.position), flat(end.position)) < clear_of_others_m;
    };
    if (std::ranges::none_of(route.points, meets)) ends_m_.push_back(end.at_m);
  }
}

float DeadEnds::open_fraction(Fixed at_m) const {
  float open = 1;
  for (const Fixed end_m : ends_m_)
    open = std::min(open, to_float(ramp(0_fx, closing_m, abs(at_m - end_m))));
  return open;
}

}  // namespace hairpin::procgen
