#pragma once

#include <array>

#include "content/stage/road_features.h"

namespace hairpin::procgen {

/// The ground beside the road, at one place and on one side.
struct VergeShape {
  /// Every profile is linear between these distances from the road's edge. The first is the end of
  /// the shoulder. The mesh is cut along them, so it follows the profile exactly.
  static constexpr std::array<Fixed, 4> contours_m{0.9_fx, 1.7_fx, 2.6_fx, 3.6_fx};

  content::Verge kind = content::Verge::flat;
  Fixed strength;  ///< It falls from 1 to 0 where the verge tapers out.
  Fixed size_m;    ///< Its height or depth, after tapering.
  /// The profile blends into the natural terrain between these distances from the edge.
  Fixed blend_from_m = contours_m[0], blend_to_m = 8.5_fx;
  /// The ground is bare and firm this far from the edge, as in a cut, a yard or a tunnel.
  Fixed bare_m;

  /// Returns the profile's height above the road's edge.
  [[nodiscard]] Fixed height_m(Fixed from_edge_m) const;
  /// Returns whether this is a verge of `which` kind, and at least half formed.
  [[nodiscard]] bool is(content::Verge which) const { return kind == which && strength > 0.4_fx; }
};

/// Interpolates between neighbours. Where their kinds differ, one has tapered to nothing.
[[nodiscard]] VergeShape lerp(const VergeShape& from, const VergeShape& to, Fixed fraction);

}  // namespace hairpin::procgen
