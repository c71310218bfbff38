#pragma once

#include <glm/glm.hpp>

#include <optional>

#include "content/car/damage.h"
#include "gfx/model.h"
#include "scene/cars/creases.h"

namespace hairpin::scene {

/// Returns a decal of primer and bare metal for where the hits touched `paint`, if they did.
[[nodiscard]] std::optional<gfx::Part> scrapes_on(const CreasedMesh& paint,
                                                  const content::HitLog& hits,
                                                  glm::vec3 half_size_m);

}  // namespace hairpin::scene
