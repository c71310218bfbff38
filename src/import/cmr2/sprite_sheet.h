#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "gfx/image.h"

namespace hairpin::importer::cmr2 {

/// A rectangle of texels. `high` is just outside it.
struct TexelBox {
  glm::ivec2 low{}, high{};

  [[nodiscard]] glm::ivec2 size() const { return high - low; }
};

/// `box` must lie within the image.
[[nodiscard]] gfx::Image cropped(const gfx::Image& image, TexelBox box);

/// Returns the runs of rows (`axis` 1) or columns (0) of `box` that have any opaque texel.
[[nodiscard]] std::vector<TexelBox> opaque_runs(const gfx::Image& image, TexelBox box, int axis);

/// Finds the sprites of a sheet whose layout is not known, in reading order. They are parted by
/// transparent gaps, or else are squares that touch. Returns none unless there are `count`.
[[nodiscard]] std::vector<TexelBox> find_sprites(const gfx::Image& sheet, std::size_t count);

}  // namespace hairpin::importer::cmr2
