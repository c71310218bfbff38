#pragma once

#include <vector>

#include "content/route.h"

namespace hairpin {

/// The ends of a road that meet no other part of it. There it narrows to a footpath.
class DeadEnds {
 public:
  explicit DeadEnds(const Route& route);

  /// Which part of the road's texture, from -1 to 1, shows that far `across` the road.
  [[nodiscard]] float overgrown(Fixed at_m, float across) const;

 private:
  std::vector<Fixed> ends_m_;
};

}  // namespace hairpin
