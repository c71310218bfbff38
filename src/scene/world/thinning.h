#pragma once

#include "core/model.h"

namespace hairpin {

/// A cell's land, less those vertices of its earth and water that make little difference: the
/// surface passes within `leeway_m` of each, and its colours and textures hardly change. Parts
/// that met still meet. A plain grid, like the far land's, is thinned sooner by its source.
[[nodiscard]] Model thinned(Model land, float leeway_m);

}  // namespace hairpin
