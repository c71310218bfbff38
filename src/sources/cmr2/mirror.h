#pragma once

#include <glm/glm.hpp>

#include "core/vector.h"

// The game's space is left-handed. Negating z brings it into ours; triangles must also be turned
// over.

namespace hairpin::cmr2 {

[[nodiscard]] constexpr Vec2 mirrored(Vec2 a) { return {a.x, -a.z}; }
[[nodiscard]] constexpr Vec3 mirrored(Vec3 a) { return {a.x, a.y, -a.z}; }
[[nodiscard]] inline glm::vec3 mirrored(glm::vec3 a) { return {a.x, a.y, -a.z}; }

}  // namespace hairpin::cmr2
