#pragma once

#include "content/stage_look.h"
#include "sources/generated/plants/plants.h"

namespace hairpin {

/// The looks of a stage's plants. Borrows its arguments.
class PlantsLook {
 public:
  PlantsLook(const Land& /*land*/, const Plants& /*plants*/) {}

  /// Adds what grows in `area`, without its high edges, to `cell`.
  void add_to(CellLook& /*cell*/, Rect /*area*/, Detail /*detail*/) const {}
};

}  // namespace hairpin
