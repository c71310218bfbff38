#pragma once

#include <functional>

#include "content/stage/stage.h"

namespace hairpin {

/// Builds level ground at y = 0, 4 km each way, with a straight 3 km route from the origin along
/// -z. Call `build_indexes` after adding walls or obstacles.
[[nodiscard]] content::Stage flat_stage(content::Surface surface);

/// Builds the same route over ground whose height changes only along it, in strips 4 m long and 200
/// m wide. `height_at` takes the distance from the start line.
[[nodiscard]] content::Stage profiled_stage(content::Surface surface,
                                            const std::function<Fixed(Fixed)>& height_at);

}  // namespace hairpin
