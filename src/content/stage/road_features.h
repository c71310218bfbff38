#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "content/stage/pace_note.h"
#include "content/stage/surface.h"
#include "core/math/angle.h"
#include "core/names.h"

namespace hairpin::content {

// Replays store the enums of this file by number, so new values go last.

/// The kind of road, which decides its crown, markings and furniture.
enum class RoadClass : std::uint8_t { main_road, lane, track, street, yard };

constexpr auto enum_names(RoadClass /*tag*/) {
  return std::array{"main-road", "lane", "track", "street", "yard"};
}

/// The shape of the ground just beyond the road's edge.
enum class Verge : std::uint8_t {
  flat,
  ditch,
  bank,  ///< A steep slope up from the road.
  berm,  ///< A low ridge of loose material.
  snow_bank,
  drop,  ///< A steep, unguarded slope down from the road.
};

constexpr auto enum_names(Verge /*tag*/) {
  return std::array{"flat", "ditch", "bank", "berm", "snow-bank", "drop"};
}

/// The road's cross-section, from `from_m` until the next section begins.
struct RoadSection {
  Fixed from_m;
  RoadClass road = RoadClass::lane;
  Verge left = Verge::flat, right = Verge::flat;
  /// A slope up towards the right, which is added to the slight banking of every bend.
  Fixed camber;

  [[nodiscard]] Verge verge(Side side) const { return side == Side::left ? left : right; }
};

/// An arm of a junction that the route does not take. It is straight, and is taped off.
struct SideRoad {
  Fixed at_m;     ///< It begins on the route's centre line here.
  Angle heading;  ///< Its heading on the map, away from the route.
  Fixed length_m = 40_fx;
  Fixed width_m = 5_fx;
  Surface surface = Surface::gravel;
};

struct Junction {
  Fixed at_m;  ///< The middle of the turn, or of the crossing.
  std::vector<SideRoad> arms;
};

/// A solid object at the road's very edge, which the co-driver calls.
struct Hazard {
  enum class Kind : std::uint8_t { rocks, post, logs, tree, gate };

  Kind kind = Kind::rocks;
  Fixed at_m;  ///< Its middle.
  /// A gate has a post on each side, and so has `none`.
  Side side = Side::none;
};

constexpr auto enum_names(Hazard::Kind /*tag*/) {
  return std::array{"rocks", "post", "logs", "tree", "gate"};
}

}  // namespace hairpin::content
