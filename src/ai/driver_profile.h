#pragma once

#include <cstdint>

#include "core/math/fixed.h"

namespace hairpin::ai {

/// How well a computer driver drives. The default is the autopilot.
struct DriverProfile {
  static constexpr Fixed min_pace = 0.55_fx;

  /// From `min_pace` to 1. It is the fraction of the autopilot's speeds that the driver uses.
  Fixed pace = 1_fx;
  Fixed mistakes_per_km;
  std::uint64_t seed = 0;  ///< It decides where the mistakes come, and what they are.
};

}  // namespace hairpin::ai
