#pragma once

#include "content/visuals/car_visuals.h"
#include "procgen/cars/visuals/body_design.h"
#include "procgen/cars/visuals/model_builder.h"

namespace hairpin::procgen {

/// Adds the wheels for each surface, their hubs and their brakes. `origin` is the car's, in body
/// space.
void add_wheels(content::CarVisuals& visuals, const BodyDesign& body, const CarStyle& style,
                glm::vec3 origin);

}  // namespace hairpin::procgen
