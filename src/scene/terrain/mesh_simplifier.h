#pragma once

#include "gfx/model.h"

namespace hairpin::scene {

/// Decimates a cell's ground and water by edge collapse. The surface stays within `tolerance_m` of
/// each removed vertex, and its colours and texture coordinates hardly change. Parts that met still
/// meet. A regular grid, like the far terrain's, is simplified faster by its source.
[[nodiscard]] gfx::Model simplify_mesh(gfx::Model land, float tolerance_m);

}  // namespace hairpin::scene
