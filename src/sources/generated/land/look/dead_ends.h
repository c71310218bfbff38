#pragma once

#include <vector>

#include "content/route.h"

namespace hairpin {

/// The ends of a road that meet no other part of it. There the verge closes over it.
class DeadEnds {
 public:
  explicit DeadEnds(const Route& route);

  /// How much of the road's width is left there, from 0 to 1.
  [[nodiscard]] float open_share(Fixed at_m) const;

 private:
  std::vector<Fixed> ends_m_;
};

}  // namespace hairpin
