#pragma once

#include <vector>

#include "ai/corridor.h"

namespace hairpin::ai {

/// Returns the offset, at each of the corridor's sections, of a path of nearly minimum curvature.
/// The time that it takes is proportional to the corridor's length.
[[nodiscard]] std::vector<Fixed> optimise_line(const Corridor& corridor);

}  // namespace hairpin::ai
