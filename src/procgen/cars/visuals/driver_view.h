#pragma once

#include "content/visuals/car_visuals.h"

namespace hairpin::procgen {

/// Removes the triangles that the driver cannot see from any position of the seat.
void cull_for_driver(content::CarVisuals& visuals);

/// Bends the normals of a model's mirrors, so that each is convex and shows `eye` the road behind.
void aim_mirrors(gfx::Model& model, glm::vec3 eye);

}  // namespace hairpin::procgen
