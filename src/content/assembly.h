#pragma once

#include "content/car_look.h"
#include "content/stage.h"
#include "content/stage_look.h"

namespace hairpin {

/// All of its land, and whatever is within sight of the road but for the tufts.
[[nodiscard]] Assembly assembly_of(const Stage& stage);

/// Standing on y = 0 with its nose towards +z, as glTF has things.
[[nodiscard]] Assembly assembly_of(const CarLook& car, float half_height_m);

[[nodiscard]] CellBounds bounds_of(std::span<const PlacedModel> models);

}  // namespace hairpin
