#pragma once

#include <glm/glm.hpp>

#include <functional>

#include "gfx/model.h"

namespace hairpin::procgen {

using DistanceField = std::function<float(glm::vec3)>;

/// Meshes the zero level of a signed distance field, which must lie inside the box. The vertices
/// have only positions and normals.
[[nodiscard]] gfx::Mesh surface_net(const DistanceField& distance_m, glm::vec3 low, glm::vec3 high,
                                    float cell_m);

}  // namespace hairpin::procgen
