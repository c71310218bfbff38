#pragma once

#include <vector>

#include "gfx/model.h"

// The podium's structure. Its origin is on the deck under the car, and it faces +z.

namespace hairpin::scene {

/// Returns the colour of the medal for a place from 1 to 3.
[[nodiscard]] Rgba medal_metal(int place);

/// Builds the deck with its ramp, the arch with its sponsors' wall, and the terraces beside it.
[[nodiscard]] gfx::Model build_podium_set(int place);

/// Returns where people stand on the terraces.
[[nodiscard]] std::vector<glm::vec3> podium_terrace_places();

}  // namespace hairpin::scene
