#pragma once

#include <glm/glm.hpp>

#include "content/ground.h"
#include "draw/draw_list.h"

namespace hairpin {

/// A rectangle round `middle`, whose half sides are `across` and `along`.
struct GroundPatch {
  glm::vec3 middle, across, along;
  int squares;  ///< Each way, to follow the slopes: at most 8.
};

/// Lays a texture on the ground at `patch`. It fades where there is none near, as off a bridge.
void drape(const GroundPatch& patch, const Material& material, Rgba colour, const Ground& ground,
           DrawList& list);

}  // namespace hairpin
