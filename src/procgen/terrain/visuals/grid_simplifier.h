#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "gfx/model.h"

namespace hairpin::procgen {

/// Triangulates a grid of `vertices`, in rows of `across`, with as few as a quarter of its
/// triangles. It drops a vertex in an odd row or column if that moves the surface by less than the
/// vertex's `tolerance_m`. The grid must have an odd number of rows and of columns. A boundary
/// vertex is judged by the boundary alone, so adjacent grids meet without a crack.
[[nodiscard]] std::vector<std::uint32_t> simplify_grid(
    const std::vector<gfx::Vertex>& vertices, std::uint32_t across,
    const std::function<float(std::size_t vertex)>& tolerance_m);

}  // namespace hairpin::procgen
