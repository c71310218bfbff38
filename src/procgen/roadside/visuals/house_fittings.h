#pragma once

#include "procgen/roadside/visuals/model_style.h"

namespace hairpin::procgen {

/// Builds what `build_house` leaves out because it shows only from nearby: window surrounds and
/// glass, eaves, gutters, balconies, porches and flowers. Round huts have none.
[[nodiscard]] gfx::Model build_house_fittings(const ModelStyle& style, bool barn, int variant);

}  // namespace hairpin::procgen
