#pragma once

#include <glm/glm.hpp>

#include "content/stage/ground.h"
#include "gfx/draw_list.h"

namespace hairpin::scene {

/// A rectangle centred on `middle`, whose half sides are `across` and `along`.
struct DecalPatch {
  glm::vec3 middle, across, along;
  int squares;  ///< The number of subdivisions each way, at most 8.
};

/// Projects a decal down on to the ground. It fades where no ground is near, as beside a bridge.
void project_decal(const DecalPatch& patch, const gfx::Material& material, Rgba colour,
                   const content::Ground& ground, gfx::DrawList& list);

}  // namespace hairpin::scene
