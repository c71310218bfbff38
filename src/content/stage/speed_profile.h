#pragma once

#include <vector>

#include "content/car/vehicle_limits.h"
#include "content/stage/route.h"

namespace hairpin::content {

/// The fractions of the available grip that a driver plans to use.
struct GripUsage {
  Fixed cornering = 0.74_fx;
  Fixed braking = 0.72_fx;
};

/// The target speed at each point of a route, as limited by its bends, crests and braking
/// distances.
class SpeedProfile {
 public:
  /// Keeps a reference to `route`.
  SpeedProfile(const Route& route, const VehicleLimits& limits, GripUsage usage = {});

  [[nodiscard]] Fixed m_per_s_at(Fixed at_m) const;

 private:
  const Route& route_;
  std::vector<Fixed> m_per_s_;
};

}  // namespace hairpin::content
