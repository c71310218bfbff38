#pragma once

#include "content/stage/stage.h"
#include "content/visuals/car_visuals.h"
#include "content/visuals/stage_visuals.h"

namespace hairpin::content {

/// Returns all of a stage's terrain, and the props near the road except for ground cover.
[[nodiscard]] gfx::Assembly assembly_of(const Stage& stage);

/// Returns the car standing on y = 0 with its nose towards +z, which is glTF's convention.
[[nodiscard]] gfx::Assembly assembly_of(const CarVisuals& car, float half_height_m);

[[nodiscard]] CellBounds bounds_of(std::span<const gfx::PlacedModel> models);

}  // namespace hairpin::content
