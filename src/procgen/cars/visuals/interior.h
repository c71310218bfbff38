#pragma once

#include "content/visuals/car_visuals.h"
#include "procgen/cars/visuals/bodywork.h"

namespace hairpin::procgen {

/// Adds the cabin, the roll cage, the dashboard and controls of the body's era, and the crew.
/// `cabin` may already hold the lining. `origin` is the car's, in body space.
void add_interior(content::CarVisuals& visuals, const BodyShape& shape, ModelBuilder& cabin,
                  glm::vec3 origin);

}  // namespace hairpin::procgen
