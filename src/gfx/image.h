#pragma once

#include <cstdint>
#include <vector>

#include "core/rgba.h"

namespace hairpin::gfx {

/// Rows are stored from the top. Texture coordinate (0, 0) is the top left corner.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgba> pixels;

  [[nodiscard]] static Image filled(int width, int height, Rgba colour) {
    return {width, height, std::vector<Rgba>(static_cast<std::size_t>(width) * height, colour)};
  }
  [[nodiscard]] Rgba& at(int x, int y) { return pixels[y * width + x]; }
  [[nodiscard]] Rgba at(int x, int y) const { return pixels[y * width + x]; }
};

}  // namespace hairpin::gfx
