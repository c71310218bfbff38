#pragma once

#include <glm/glm.hpp>

#include "content/ground.h"
#include "draw/draw_list.h"

namespace hairpin {

/// A level rectangle round `middle`, whose half sides are `across` and `along`.
struct Patch {
  glm::vec3 middle, across, along;
};

/// Lays a texture on the ground under `patch`, in `squares` each way that follow its slopes. Where
/// there is no ground it stays at the patch's height.
void drape(const Patch& patch, int squares, const Material& material, Rgba colour,
           const Ground& ground, DrawList& list);

}  // namespace hairpin
