#pragma once

#include <glm/glm.hpp>

#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/hash.h"

// Patterns for textures. Nothing that a car drives on may use them, as they are floats.

namespace hairpin {

/// A random share from 0 to 1 for each whole (x, y).
[[nodiscard]] inline float speckle(std::uint64_t seed, int x, int y) {
  return static_cast<float>(mix_seed(seed, std::int64_t{x} * 0x10001 + y) >> 40) * 0x1p-24F;
}

/// Smooth noise from -1 to 1 with `cells` features across and down the unit square, which it tiles.
[[nodiscard]] float tiling_noise(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells,
                                 int octaves = 1);

/// The `tiling_noise` of every texel of an image, which is made ten times as fast all at once.
class NoiseSheet {
 public:
  NoiseSheet(glm::ivec2 texels, std::uint64_t seed, glm::ivec2 cells, int octaves = 1);

  /// `uv` is the middle of a texel.
  [[nodiscard]] float at(glm::vec2 uv) const {
    const glm::ivec2 texel(uv * glm::vec2(texels_));
    assert(texel == glm::clamp(texel, {0, 0}, texels_ - 1));
    return values_[texel.y * texels_.x + texel.x] * (1 / most_stored);
  }

 private:
  static constexpr float most_stored = 32000;

  glm::ivec2 texels_;
  std::vector<std::int16_t> values_;
};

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
