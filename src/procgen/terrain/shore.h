#pragma once

#include "core/math/fixed.h"

namespace hairpin::procgen {

/// The distance to the nearest water, and its level.
struct Shore {
  static constexpr Fixed far_m = 70_fx;
  /// Real land already slopes towards its water, so its beaches are narrow.
  static constexpr Fixed real_beach_m = 30_fx;

  /// The distance is negative over water. At `far_m` no water is near.
  Fixed from_m = far_m;
  Fixed level_m;
  Fixed beach_m = far_m;  ///< The land blends down to the water over this distance.
};

}  // namespace hairpin::procgen
