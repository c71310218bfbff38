#include "procgen/vegetation/visuals/canvas.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "core/math/floats.h"
#include "core/math/noise.h"
#include "gfx/colour.h"

namespace hairpin::procgen::plants {

void Canvas::stroke(glm::vec2 from, glm::vec2 to, float from_width, float to_width,
                    glm::vec3 colour) {
  const auto size = static_cast<float>(image_.width);
  const glm::vec2 start = glm::vec2(from.x + 0.5F, 1 - from.y) * size - 0.5F;
  const glm::vec2 along = glm::vec2(to.x - from.x, from.y - to.y) * size;
  const glm::vec2 to_fraction = along / std::max(glm::dot(along, along), 1e-6F);
  const float range = std::max(from_width, to_width) * size / 2 + 0.5F;
  const glm::ivec2 low = glm::max(glm::ceil(glm::min(start, start + along) - range), 1.0F);
  const glm::ivec2 high = glm::min(glm::max(start, start + along) + range, size - 2);

  const Rgba paint = gfx::to_rgba(colour);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const glm::vec2 offset = glm::vec2(x, y) - start;
      const float fraction = std::clamp(glm::dot(offset, to_fraction), 0.0F, 1.0F);
      const float radius = glm::mix(from_width, to_width, fraction) * size / 2;
      const float cover = radius + 0.5F - glm::length(offset - along * fraction);
      if (cover <= 0) continue;
      Rgba& texel = image_.at(x, y);
      const std::uint8_t alpha = std::max(texel.a, gfx::to_byte(cover));
      const bool hides = cover >= 1 || texel.a == 0;
      texel = hides ? paint : gfx::to_rgba(glm::mix(gfx::to_rgb(texel), colour, cover));
      texel.a = alpha;
    }
  }
}

float mottle(std::uint64_t seed, glm::vec2 point) {
  constexpr int size = 4;  // Scaling up leaves precision for the finer octave.
  return to_float(fractal_noise(seed, to_fixed(point * float{size}), Fixed(size), 2));
}

}  // namespace hairpin::procgen::plants
