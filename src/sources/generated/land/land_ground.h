#pragma once

#include "content/ground.h"
#include "sources/generated/land/land.h"

namespace hairpin {

/// The triangles that cars drive on: the road, its bridges, and the land within reach of it.
[[nodiscard]] Ground build_ground(const Land& land);

}  // namespace hairpin
