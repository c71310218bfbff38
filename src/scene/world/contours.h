#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "core/model.h"

namespace hairpin {

/// A straight piece of a line of equal height.
struct Contour {
  glm::vec3 from, to;
  bool major = false;  ///< Every fifth is.
};

/// Of `land` as it is when risen. They are a round number of metres apart in height, and on average
/// at least `least_apart_m` on the map.
[[nodiscard]] std::vector<Contour> contours_of(const Model& land, float least_apart_m);

}  // namespace hairpin
