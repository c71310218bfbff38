#pragma once

#include <array>

#include "content/stage/surface.h"
#include "core/math/fixed.h"

namespace hairpin::content {

/// The classic tyre model's friction coefficients for one tyre on one surface.
struct ClassicGrip {
  /// A coefficient of 1 lets four evenly loaded tyres accelerate a car by this much.
  static constexpr Fixed unit_m_per_s2 = 69_fx;
  /// The rear tyres' lateral factor is this much lower than the front's, so the car oversteers.
  static constexpr Fixed rear_lateral_loss = 0.3_fx;
  /// A drag of 1 slows a car by this fraction of its speed each second.
  static constexpr Fixed slowing_per_drag = 1.25_fx;

  Fixed peak, sliding;
  Fixed peak_lateral, sliding_lateral;  ///< These scale the coefficients across a front tyre.
  Fixed drag;                           ///< Rolling resistance, which grows with speed.
};

/// Ploughing: on loose surfaces, sustained slip digs the tyre in and adds grip.
struct ClassicPloughing {
  Fixed grip, lateral;  ///< What a fully dug-in tyre gains.
  Fixed rate;           ///< The fraction of the remaining gain that each step adds.
};

/// How one surface of assets/surfaces.toml drives in the classic handling model.
struct ClassicSurface {
  using ByTyre = std::array<ClassicGrip, count_of<Tyre>>;

  ByTyre dry, wet;
  ClassicPloughing ploughing;
  Fixed bank_drag;  ///< The drag that is added where the ground is steep.
  Fixed hardness;   ///< The fraction of a blow against a bank that damages the car.
  Fixed bump_m;
  Fixed bump_spacing_m;
  Fixed key_steering;      ///< Scales the rate of the steering keys.
  Fixed tipping_m_per_s;   ///< A faster sideways slide lifts two wheels.
  Fixed rollover_m_per_s;  ///< A faster sideways slide rolls the car.

  /// Blends dry and wet grip by `wetness`, from 0 to 1.
  [[nodiscard]] ClassicGrip grip(Tyre tyre, Fixed wetness) const {
    const ClassicGrip& from = dry[index_of(tyre)];
    if (wetness == 0_fx) return from;
    const ClassicGrip& to = wet[index_of(tyre)];
    return {lerp(from.peak, to.peak, wetness), lerp(from.sliding, to.sliding, wetness),
            lerp(from.peak_lateral, to.peak_lateral, wetness),
            lerp(from.sliding_lateral, to.sliding_lateral, wetness),
            lerp(from.drag, to.drag, wetness)};
  }
};

[[nodiscard]] const ClassicSurface& classic_surface(Surface surface);

}  // namespace hairpin::content
