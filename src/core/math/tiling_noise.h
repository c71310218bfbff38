#pragma once

#include <glm/glm.hpp>

#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/hash.h"

// Noise for procedural textures. It uses floats, so nothing that a car drives on may depend on it.

namespace hairpin {

/// Returns white noise from 0 to 1 for each integer (x, y).
[[nodiscard]] inline float hash_noise(std::uint64_t seed, int x, int y) {
  return static_cast<float>(mix_seed(seed, std::int64_t{x} * 0x10001 + y) >> 40) * 0x1p-24F;
}

/// Returns tiling value noise from -1 to 1, with `cells` features across and down the unit square.
[[nodiscard]] float tiling_noise(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells,
                                 int octaves = 1);

/// Holds `tiling_noise` for every texel of an image. Computing it all at once is ten times as fast.
class NoiseSheet {
 public:
  NoiseSheet(glm::ivec2 texels, std::uint64_t seed, glm::ivec2 cells, int octaves = 1);

  /// `uv` must be the centre of a texel.
  [[nodiscard]] float at(glm::vec2 uv) const {
    const glm::ivec2 texel(uv * glm::vec2(texels_));
    assert(texel == glm::clamp(texel, {0, 0}, texels_ - 1));
    return values_[texel.y * texels_.x + texel.x] * (1 / max_stored);
  }

 private:
  static constexpr float max_stored = 32000;

  glm::ivec2 texels_;
  std::vector<std::int16_t> values_;
};

/// A sample of tiling Worley (cellular) noise, which has one feature point in each grid cell.
struct WorleyCell {
  glm::vec2 offset{};      ///< The offset from the nearest point, in cells.
  float gap = 0;           ///< How much further away the second nearest point is.
  float random_value = 0;  ///< A value from 0 to 1 that belongs to the nearest point.
};
[[nodiscard]] WorleyCell worley_cell(std::uint64_t seed, glm::vec2 uv, glm::ivec2 cells);
/// A much faster form for scattered stones. Only the fraction `cover` of the cells have a point,
/// which is found only from within about 0.7 of a cell. It does not set `gap`.
[[nodiscard]] std::optional<WorleyCell> sparse_worley_cell(std::uint64_t seed, glm::vec2 uv,
                                                           glm::ivec2 cells, float cover);

}  // namespace hairpin
