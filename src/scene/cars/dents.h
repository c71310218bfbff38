#pragma once

#include <glm/glm.hpp>

#include "content/damage.h"
#include "core/model.h"

namespace hairpin {

/// `sound` as the logged hits leave it. The log is all that a dent depends on.
[[nodiscard]] Mesh dented(const Mesh& sound, const HitLog& hits, glm::vec3 half_size_m);

/// The furthest that a point of a car can be pushed along each axis: ends crumple, the cage holds.
[[nodiscard]] glm::vec3 dent_limits_m(glm::vec3 point, glm::vec3 half_size_m);

}  // namespace hairpin
