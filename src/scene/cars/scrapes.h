#pragma once

#include <glm/glm.hpp>

#include <optional>

#include "content/car/damage.h"
#include "gfx/model.h"

namespace hairpin::scene {

/// Returns a decal of primer and bare metal for where the hits touched `paint`, if they did.
/// `bent` is its mesh with its dents.
[[nodiscard]] std::optional<gfx::Part> scrapes_on(const gfx::Part& paint, const gfx::Mesh& bent,
                                                  const content::HitLog& hits,
                                                  glm::vec3 half_size_m);

}  // namespace hairpin::scene
