#pragma once

#include <vector>

#include "content/stage/route.h"

namespace hairpin::procgen {

/// Finds the ends of a road that meet no other part of it. The verge closes over the road there.
class DeadEnds {
 public:
  explicit DeadEnds(const content::Route& route);

  /// Returns the fraction of the road's width that is left at a distance along it.
  [[nodiscard]] float open_fraction(Fixed at_m) const;

 private:
  std::vector<Fixed> ends_m_;
};

}  // namespace hairpin::procgen
