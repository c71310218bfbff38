#pragma once

#include <cstdint>
#include <vector>

namespace hairpin {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Rgba {
  std::uint8_t r = 255, g = 255, b = 255, a = 255;

  friend constexpr bool operator==(Rgba, Rgba) = default;
};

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

}  // namespace hairpin
