#pragma once

#include "gfx/model.h"

namespace hairpin::scene {

/// Builds the tarpaulin on which a car is serviced, with the car's soft shadow painted on it. Its
/// length is along z, and its edges slope down into the ground.
[[nodiscard]] gfx::Model build_ground_sheet();

}  // namespace hairpin::scene
