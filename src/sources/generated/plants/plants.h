#pragma once

#include <vector>

#include "content/obstacle.h"
#include "sources/generated/life/life.h"

namespace hairpin {

/// Where trees, bushes and stones grow: a pure function of position. Borrows its arguments.
class Plants {
 public:
  Plants(const Land& /*land*/, const Life& /*life*/) {}

  /// The trunks and rocks that a car can reach.
  [[nodiscard]] std::vector<Obstacle> obstacles() const { return {}; }
};

}  // namespace hairpin
