#pragma once

#include "sources/generated/land/land.h"
#include "sources/generated/life/life.h"

namespace hairpin {

/// Decides what people would put beside this road, and where they would stand to watch.
[[nodiscard]] Life settle(const Land& land);

}  // namespace hairpin
