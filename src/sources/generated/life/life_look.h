#pragma once

#include "content/stage_look.h"
#include "sources/generated/life/life.h"

namespace hairpin {

/// The looks of a stage's roadside life. Borrows its arguments.
class LifeLook {
 public:
  LifeLook(const Land& /*land*/, const Life& /*life*/) {}

  /// Adds what stands in `area`, without its high edges, to `cell`.
  void add_to(CellLook& /*cell*/, Rect /*area*/, Detail /*detail*/) const {}
  /// Adds the movable props and the start lamps.
  void add_to(Surroundings& /*surroundings*/) const {}
};

}  // namespace hairpin
