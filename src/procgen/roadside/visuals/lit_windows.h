#pragma once

#include "gfx/model.h"
#include "procgen/roadside/visuals/house_plan.h"

namespace hairpin::procgen {

/// Builds the light in some of a house's windows, as an additive layer over its glass. The model is
/// empty for a building with no windows.
[[nodiscard]] gfx::Model build_lit_windows(const HousePlan& plan);

}  // namespace hairpin::procgen
