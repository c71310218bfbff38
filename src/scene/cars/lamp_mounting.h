#pragma once

#include <glm/glm.hpp>

#include "content/visuals/car_visuals.h"

namespace hairpin::scene {

/// Returns how far the dents have moved a lamp, which follows the nearest vertex of its panel or of
/// the shell. `damaged` must have the same vertices as `undamaged`.
[[nodiscard]] glm::vec3 dent_under(const content::CarVisuals::Lamp& lamp,
                                   const content::CarVisuals& undamaged,
                                   const content::CarVisuals& damaged);

}  // namespace hairpin::scene
