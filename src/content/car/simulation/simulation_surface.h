#pragma once

#include <array>

#include "content/stage/surface.h"
#include "core/math/fixed.h"

namespace hairpin::content {

/// One surface of assets/simulation/surfaces.toml, which explains the members.
struct SimulationSurface {
  std::array<Fixed, count_of<Tyre>> dry_grip{}, wet_grip{};
  Fixed sliding;
  Fixed peak_slip_along, peak_slip_across;
  Fixed ploughing, rolling, wading_per_m;
  Fixed bump_m, loose_edge, abrasion;
  bool sharp = false;

  /// Returns the peak friction at a tyre's nominal load.
  [[nodiscard]] Fixed grip(Tyre tyre, Fixed wetness) const {
    return lerp(dry_grip[index_of(tyre)], wet_grip[index_of(tyre)], wetness);
  }
};

[[nodiscard]] const SimulationSurface& simulation_surface(Surface surface);

}  // namespace hairpin::content
