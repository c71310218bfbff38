#pragma once

#include <utility>

#include "sources/generated/life/settlement.h"
#include "sources/generated/plants/plants.h"

namespace hairpin {

/// All that a generated stage is made from. Its parts borrow each other, so it stays where it is.
struct Landscape {
  explicit Landscape(RoadPlan plan)
      : land(std::move(plan)), life(settle(land)), plants(land, life) {}

  Land land;
  Life life;
  Plants plants;
};

}  // namespace hairpin
