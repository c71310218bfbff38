#pragma once

#include <cstdint>
#include <vector>

#include "content/country.h"
#include "content/route.h"

namespace hairpin {

/// A length of road with a character of its own, which the landscape is made to show.
struct Stretch {
  enum class Kind : std::uint8_t {
    // The setting. Where none is given, the country's own patchwork shows.
    woods,
    open,  ///< A field, moor or clearing.
    village,
    arena,        ///< Level, open ground with barriers and crowds.
    lakeside,     ///< Water lies on `side`, a little below the road, which is nearly level.
    cliff_shelf,  ///< The drop is on `side`, and a rock face on the other.
    // Short set pieces, which may lie within a setting.
    bridge,  ///< A deck over a stream, or over the road itself where the route crosses.
    ford,    ///< The route dips, and its points' surface is shallow water.
    jump,
    hairpin_ladder,
  };

  Kind kind = Kind::woods;
  Fixed from_m, to_m;
  Side side = Side::none;

  /// 1 within it, easing to 0 over `ease_m` beyond each end.
  [[nodiscard]] Fixed share_at(Fixed at_m, Fixed ease_m) const {
    return smoothstep(from_m - ease_m, from_m, at_m) *
           (1_fx - smoothstep(to_m, to_m + ease_m, at_m));
  }
  /// 1 if `side` is the right, and otherwise -1.
  [[nodiscard]] int rightwards() const { return side == Side::right ? 1 : -1; }
};

/// What a seed or a recorded road comes to, and all that the builder needs to make a stage.
struct RoadPlan {
  /// Route points lie this far apart, or very nearly.
  static constexpr Fixed point_spacing_m = 4_fx;

  Country country;
  std::uint64_t seed = 0;
  /// With heights, widths, surfaces, splits and starts. The builder adds the notes.
  Route route;
  std::vector<Stretch> stretches;  ///< In order of `from_m`.
};

}  // namespace hairpin
