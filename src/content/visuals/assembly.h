#pragma once

#include "content/stage/stage.h"
#include "content/visuals/car_visuals.h"
#include "content/visuals/stage_visuals.h"

namespace hairpin {

/// Returns all of a stage's terrain, and the props near the road except for ground cover.
[[nodiscard]] Assembly assembly_of(const Stage& stage);

/// Returns the car standing on y = 0 with its nose towards +z, which is glTF's convention.
[[nodiscard]] Assembly assembly_of(const CarVisuals& car, float half_height_m);

[[nodiscard]] CellBounds bounds_of(std::span<const PlacedModel> models);

}  // namespace hairpin
