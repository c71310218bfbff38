#pragma once

#include <vector>

#include "gfx/image.h"

namespace hairpin::procgen::plants {

/// A horizontal line across an image, in its texture coordinates.
struct OutlineRow {
  float v, left, right;
};

/// Rows from the top down. The polygon that joins their ends encloses every opaque texel.
using BillboardOutline = std::vector<OutlineRow>;

/// Fits a tight outline of `row_count` rows, at least 2. This reduces overdraw, because transparent
/// texels cost as much to draw as opaque ones.
[[nodiscard]] BillboardOutline fit_outline(const gfx::Image& image, int row_count);

}  // namespace hairpin::procgen::plants
