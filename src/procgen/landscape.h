#pragma once

#include <utility>

#include "procgen/landmarks/landmarks.h"
#include "procgen/roadside/roadside_props.h"
#include "procgen/vegetation/vegetation.h"

namespace hairpin::procgen {

/// The terrain, landmarks, props and vegetation of a generated stage. The members refer to each
/// other, so it must stay where it was built.
struct Landscape {
  explicit Landscape(content::RoadPlan plan)
      : terrain(std::move(plan)),
        landmarks(terrain),
        roadside(generate_roadside_props(terrain)),
        vegetation(terrain, landmarks, roadside) {}

  Terrain terrain;
  Landmarks landmarks;
  RoadsideProps roadside;
  Vegetation vegetation;
};

}  // namespace hairpin::procgen
