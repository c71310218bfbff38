#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "gfx/image.h"

namespace hairpin::procgen::plants {

/// A transparent square to paint on. x runs from -0.5 to 0.5, and y from 0 at the bottom to 1.
class Canvas {
 public:
  explicit Canvas(int texels) : image_(gfx::Image::filled(texels, texels, {0, 0, 0, 0})) {}

  /// Paints a tapered line with round ends, such as a twig, a needle, a leaf or a lump of snow.
  void stroke(glm::vec2 from, glm::vec2 to, float from_width, float to_width, glm::vec3 colour);

  [[nodiscard]] const gfx::Image& image() const { return image_; }

 private:
  gfx::Image image_;
};

/// Returns two octaves of noise from -1 to 1, with the larger features about 1 across.
[[nodiscard]] float mottle(std::uint64_t seed, glm::vec2 point);

}  // namespace hairpin::procgen::plants
