#pragma once

#include <cstdint>

namespace hairpin {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Rgba {
  std::uint8_t r = 255, g = 255, b = 255, a = 255;

  friend constexpr bool operator==(Rgba, Rgba) = default;
};

}  // namespace hairpin
