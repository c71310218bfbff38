#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "content/country.h"
#include "content/stage/landmark.h"
#include "content/stage/road_features.h"
#include "content/stage/route.h"

namespace hairpin::content {

struct Geography;

/// A section of road with its own kind of landscape.
struct Stretch {
  /// Replays store these by number, so new kinds go last.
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
    tunnel,
    farmyard,  ///< The road passes between a farm's buildings.
    /// The centre line swerves out to `side` and back, and bales close the straight line.
    chicane,
    cut,  ///< The inside of a bend, on `side`, is firm and clear enough to drive over.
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

  // Each of these is sorted by distance along the route.
  std::vector<RoadSection> sections;
  std::vector<Junction> junctions;
  std::vector<Hazard> hazards;
  std::vector<Landmark> landmarks;

  /// One of the country's variants of land and plants. If it is empty, the plain one is used.
  std::string scenery;
  /// The real land round the road. Without it, the land is generated.
  std::shared_ptr<const Geography> geography;

  /// Returns the cross-section at `at_m`. A plan without sections is a lane with flat verges.
  [[nodiscard]] RoadSection section_at(Fixed at_m) const {
    if (sections.empty()) return {};
    const auto next = std::ranges::upper_bound(sections, at_m, {}, &RoadSection::from_m);
    return next == sections.begin() ? *next : *(next - 1);
  }
};

}  // namespace hairpin::content
