#pragma once

#include "gfx/model.h"

namespace hairpin {

/// Decimates a cell's ground and water by edge collapse. The surface stays within `tolerance_m` of
/// each removed vertex, and its colours and texture coordinates hardly change. Parts that met still
/// meet. A regular grid, like the far terrain's, is simplified faster by its source.
[[nodiscard]] Model simplify_mesh(Model land, float tolerance_m);

}  // namespace hairpin
