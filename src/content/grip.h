#pragma once

#include <array>

#include "content/surface.h"
#include "core/fixed.h"

namespace hairpin {

/// One unit of grip lets four evenly loaded tyres accelerate a car by this much.
inline constexpr Fixed grip_unit_m_per_s2 = 69_fx;
/// The rear tyres' side factor is this much less than the front's, so the tail lets go first.
inline constexpr Fixed rear_side_loss = 0.3_fx;

/// What a tyre finds on a surface.
struct Grip {
  Fixed peak, sliding;
  Fixed side;  ///< Multiplies both, sideways, at the front.
  Fixed drag;
};

/// What lasting slip gains on loose ground.
struct Digging {
  Fixed grip, side;
  Fixed rate;  ///< The share of the remaining gain that each step adds.
};

/// One surface of assets/surfaces.toml.
struct SurfaceSpec {
  using ByTyre = std::array<Grip, count_of<Tyre>>;

  ByTyre dry, wet;
  Digging digging;
  Fixed bump_m;
  Fixed bump_spacing_m;
  Fixed key_steering;     ///< Multiplies the speed of the steering keys.
  Fixed tipping_m_per_s;  ///< Sliding sideways faster than this lifts two wheels,
  Fixed rolling_m_per_s;  ///< and faster than this rolls the car.

  /// `wetness` is from 0 to 1.
  [[nodiscard]] Grip grip(Tyre tyre, Fixed wetness) const {
    const Grip& from = dry[index_of(tyre)];
    if (wetness == 0_fx) return from;
    const Grip& to = wet[index_of(tyre)];
    return {lerp(from.peak, to.peak, wetness), lerp(from.sliding, to.sliding, wetness),
            lerp(from.side, to.side, wetness), lerp(from.drag, to.drag, wetness)};
  }
};

[[nodiscard]] const SurfaceSpec& spec_of(Surface surface);

}  // namespace hairpin
