#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/model.h"

namespace hairpin {

/// Covers a grid of `vertices`, in rows of `across`, with as few as a quarter of its triangles: it
/// leaves out every other row's and column's vertices, where that moves the surface up or down by
/// less than `leeway_m` of each. The grid has an odd number of rows and of columns. A vertex on its
/// rim is judged by the rim alone, so grids that share one meet without a crack.
[[nodiscard]] std::vector<std::uint32_t> thinned_grid(
    const std::vector<Vertex>& vertices, std::uint32_t across,
    const std::function<float(std::size_t vertex)>& leeway_m);

}  // namespace hairpin
