#pragma once

#include <utility>

#include "procgen/roadside/roadside_props.h"
#include "procgen/vegetation/vegetation.h"

namespace hairpin::procgen {

/// The terrain, props and vegetation of a generated stage. The members refer to each other, so it
/// must stay where it was built.
struct Landscape {
  explicit Landscape(content::RoadPlan plan)
      : terrain(std::move(plan)),
        roadside(generate_roadside_props(terrain)),
        vegetation(terrain, roadside) {}

  Terrain terrain;
  RoadsideProps roadside;
  Vegetation vegetation;
};

}  // namespace hairpin::procgen
