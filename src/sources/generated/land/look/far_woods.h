#pragma once

#include "sources/generated/land/look/far_land.h"
#include "sources/generated/plants/look/tree_row.h"

namespace hairpin {

/// Copies of `row` that cross each other wherever the far land is wooded, and rise with it.
[[nodiscard]] Model far_woods(const Land& land, const FarLand& far_land, const TreeRow& row);

}  // namespace hairpin
