#pragma once

#include <array>
#include <vector>

#include "gfx/model.h"

// The podium's structure. Its origin is on the deck under the car, and it faces +z.

namespace hairpin::scene {

inline constexpr std::array<glm::vec3, 2> podium_crew_places{{{2.25F, 0, 0.6F}, {-2.15F, 0, 0.6F}}};

/// Returns the colour of the medal for a place from 1 to 3.
[[nodiscard]] Rgba medal_metal(int place);

/// Builds the deck with its ramp, the arch with its sponsors' wall, and the terraces beside it.
[[nodiscard]] gfx::Model build_podium_set(int place);

/// Returns where the lenses of the lamps on the arch are.
[[nodiscard]] std::vector<glm::vec3> podium_lamp_places();

/// Returns where people stand on the terraces.
[[nodiscard]] std::vector<glm::vec3> podium_terrace_places();

}  // namespace hairpin::scene
