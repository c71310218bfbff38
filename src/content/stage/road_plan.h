#pragma once

#include <cstdint>
#include <vector>

#include "content/country.h"
#include "content/stage/route.h"

namespace hairpin::content {

/// A section of road with its own kind of landscape.
struct Stretch {
  enum class Kind : std::uint8_t {
    // These are settings. Where there is none, the country's default mix of landscapes is used.
    woods,
    open,  ///< A field, moor or clearing.
    village,
    arena,        ///< Level, open ground with barriers and crowds.
    lakeside,     ///< Water lies on `side`, a little below the road, which is nearly level.
    cliff_shelf,  ///< The drop is on `side`, and a rock face on the other.
    // These are short features, which may lie within a setting.
    bridge,  ///< A deck over a stream, or over the road itself where the route crosses.
    ford,    ///< The route dips, and its points' surface is shallow water.
    jump,
    hairpin_ladder,
  };

  Kind kind = Kind::woods;
  Fixed from_m, to_m;
  Side side = Side::none;

  /// Returns 1 within the stretch, and eases to 0 over `ease_m` beyond each end.
  [[nodiscard]] Fixed blend_at(Fixed at_m, Fixed ease_m) const {
    return smoothstep(from_m - ease_m, from_m, at_m) *
           (1_fx - smoothstep(to_m, to_m + ease_m, at_m));
  }
  /// Returns 1 if `side` is the right, and otherwise -1.
  [[nodiscard]] int rightwards() const { return side == Side::right ? 1 : -1; }
};

/// Everything that the builder needs to make a stage. It comes from a seed or a recorded road.
struct RoadPlan {
  /// Route points are approximately this far apart.
  static constexpr Fixed point_spacing_m = 4_fx;

  Country country;
  std::uint64_t seed = 0;
  /// It has heights, widths, surfaces, splits and starts. The builder adds the pace notes.
  Route route;
  std::vector<Stretch> stretches;  ///< They are sorted by `from_m`.
};

}  // namespace hairpin::content
