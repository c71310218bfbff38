#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "gfx/model.h"

namespace hairpin::scene {

/// One straight segment of a contour line.
struct Contour {
  glm::vec3 from, to;
  bool major = false;  ///< Every fifth line is major.
};

/// Returns the contours of the fully morphed `land`. Their interval is a round number of metres,
/// chosen so that on average they are at least `min_apart_m` apart on the map.
[[nodiscard]] std::vector<Contour> contours_of(const gfx::Model& land, float min_apart_m);

}  // namespace hairpin::scene
