#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "core/image.h"

namespace hairpin::botany {

/// A clear square to paint on. x runs from -0.5 to 0.5, and y from 0 at the bottom to 1.
class Canvas {
 public:
  explicit Canvas(int texels) : image_(Image::filled(texels, texels, {0, 0, 0, 0})) {}

  /// A line with round ends whose width changes evenly: a twig, needle, leaf or lump of snow.
  void stroke(glm::vec2 from, glm::vec2 to, float from_width, float to_width, glm::vec3 colour);

  [[nodiscard]] const Image& image() const { return image_; }

 private:
  Image image_;
};

/// Noise from -1 to 1 with features about 1 across, and finer ones within them.
[[nodiscard]] float mottle(std::uint64_t seed, glm::vec2 point);

}  // namespace hairpin::botany
