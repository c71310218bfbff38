#pragma once

#include "procgen/roadside/visuals/model_style.h"

// Parked vehicles. Each stands on its origin and faces -z.

namespace hairpin::procgen {

[[nodiscard]] gfx::Model build_van(const ModelStyle& style, int variant);
[[nodiscard]] gfx::Model build_tractor(const ModelStyle& style, int variant);

}  // namespace hairpin::procgen
