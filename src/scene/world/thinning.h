#pragma once

#include "core/model.h"

namespace hairpin {

/// A cell's land, less those vertices of its earth and water that make little difference: the
/// surface moves by about `leeway_m` at most, and its colours and textures hardly change. Parts
/// that met still meet.
[[nodiscard]] Model thinned(Model land, float leeway_m);

}  // namespace hairpin
