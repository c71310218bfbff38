#pragma once

#include "procgen/roadside/visuals/house_plan.h"
#include "procgen/roadside/visuals/model_style.h"

namespace hairpin::procgen {

/// Builds a house or a barn. A close-up has relief on its roofs, and all of its fittings.
[[nodiscard]] gfx::Model build_house(const ModelStyle& style, const HousePlan& plan, bool close_up);

}  // namespace hairpin::procgen
