#pragma once

#include <glm/glm.hpp>

#include "core/math/vector.h"

// The imported games use left-handed coordinates. Negating z converts them to the engine's.
namespace hairpin::importer {

[[nodiscard]] constexpr Vec2 mirrored(Vec2 a) { return {a.x, -a.z}; }
[[nodiscard]] constexpr Vec3 mirrored(Vec3 a) { return {a.x, a.y, -a.z}; }
[[nodiscard]] inline glm::vec3 mirrored(glm::vec3 a) { return {a.x, a.y, -a.z}; }

[[nodiscard]] inline glm::mat4 mirrored(const glm::mat4& transform) {
  glm::mat4 flip(1);
  flip[2][2] = -1;
  return flip * transform * flip;
}

}  // namespace hairpin::importer
