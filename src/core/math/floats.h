#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "core/math/orientation.h"
#include "core/math/to_fixed.h"

// Conversions between fixed and floating point, for code that only presents the simulation.

namespace hairpin {

[[nodiscard]] constexpr float to_float(Fixed value) { return static_cast<float>(to_double(value)); }
[[nodiscard]] constexpr float to_radians(Angle angle) { return to_float(angle.radians()); }
[[nodiscard]] inline glm::vec2 to_float(Vec2 a) { return {to_float(a.x), to_float(a.z)}; }
[[nodiscard]] inline glm::vec3 to_float(Vec3 a) {
  return {to_float(a.x), to_float(a.y), to_float(a.z)};
}
[[nodiscard]] inline glm::quat to_float(Orientation q) {
  return glm::quat(q.w, q.x, q.y, q.z) / static_cast<float>(1 << fine_bits);
}

[[nodiscard]] inline Vec2 to_fixed(glm::vec2 a) { return {to_fixed(a.x), to_fixed(a.y)}; }
[[nodiscard]] inline Vec3 to_fixed(glm::vec3 a) {
  return {to_fixed(a.x), to_fixed(a.y), to_fixed(a.z)};
}

}  // namespace hairpin
