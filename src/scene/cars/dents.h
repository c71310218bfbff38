#pragma once

#include <glm/glm.hpp>

#include "content/car/damage.h"
#include "gfx/model.h"

namespace hairpin::scene {

/// Returns `undamaged` deformed by the logged hits. Dents depend on nothing but the log.
[[nodiscard]] gfx::Mesh dented(const gfx::Mesh& undamaged, const content::HitLog& hits,
                               glm::vec3 half_size_m);

/// Returns how far a point of a car can be pushed along each axis. The ends crumple, while the roll
/// cage holds.
[[nodiscard]] glm::vec3 dent_limits_m(glm::vec3 point, glm::vec3 half_size_m);

}  // namespace hairpin::scene
