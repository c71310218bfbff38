#pragma once

#include <vector>

#include "content/route.h"

namespace hairpin {

/// How hard a driver is willing to push, as shares of the grip that there is.
struct Commitment {
  Fixed cornering = 0.74_fx;
  Fixed braking = 0.72_fx;
};

/// The speed to drive at, at each point of a route: what its bends, crests and braking allow.
class SpeedProfile {
 public:
  /// Borrows the route.
  SpeedProfile(const Route& route, Tyre tyre, Fixed wetness, Commitment commitment = {});

  [[nodiscard]] Fixed m_per_s_at(Fixed at_m) const;

 private:
  const Route& route_;
  std::vector<Fixed> m_per_s_;
};

}  // namespace hairpin
