#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <memory>
#include <utility>

#include "core/background.h"
#include "core/hash.h"
#include "core/image.h"

#include <optional>

// For making textures in code.

namespace hairpin {

/// An image whose texel at (u, v), each from 0 to 1, is `colour_at({u, v})`, which must change
/// nothing.
[[nodiscard]] Image paint(int width, int height, const auto& colour_at) {
  Image image = Image::filled(width, height, {});
  constexpr int least_rows = 64;
  share_out(height, least_rows, [&](int y) {
    for (int x = 0; x < width; ++x)
      image.at(x, y) = colour_at((glm::vec2(x, y) + 0.5F) / glm::vec2(width, height));
  });
  return image;
}

[[nodiscard]] inline std::shared_ptr<const Image> as_texture(Image image) {
  return std::make_shared<const Image>(std::move(image));
}

/// A random share from 0 to 1 for each whole (x, y).
[[nodiscard]] inline float speckle(std::uint64_t seed, int x, int y) {
  return static_cast<float>(mix_seed(seed, std::int64_t{x} * 0x10001 + y) >> 40) * 0x1p-24F;
}

/// Smooth noise from -1 to 1 with `cells` features across and down the unit square, which it tiles.
[[nodiscard]] float tiling_noise(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells,
                                 int octaves = 1);

/// The nearest of a tiling scatter of points, one to a cell.
struct Pebble {
  glm::vec2 offset{};  ///< From the point, in cells.
  float gap = 0;       ///< How much further the second nearest is.
  float luck = 0;      ///< A random share of its own.
};
[[nodiscard]] Pebble nearest_pebble(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells);
/// Much quicker, for stones that lie apart: only a share `cover` of the cells have a point, and it
/// is found only from within about 0.7 of a cell. It has no `gap`.
[[nodiscard]] std::optional<Pebble> loose_pebble(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells,
                                                 float cover);

}  // namespace hairpin
