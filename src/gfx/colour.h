#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "gfx/image.h"

// Conversions between `Rgba` and float colours, which hold the same sRGB values from 0 to 1.

namespace hairpin::gfx {

[[nodiscard]] inline std::uint8_t to_byte(float fraction) {
  return static_cast<std::uint8_t>(glm::clamp(fraction, 0.0F, 1.0F) * 255.0F + 0.499F);
}

[[nodiscard]] inline Rgba to_rgba(glm::vec3 colour, float alpha = 1.0F) {
  return {to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(alpha)};
}

[[nodiscard]] inline glm::vec3 to_rgb(Rgba colour) {
  return glm::vec3(colour.r, colour.g, colour.b) / 255.0F;
}

}  // namespace hairpin::gfx
