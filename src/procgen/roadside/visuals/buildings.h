#pragma once

#include "core/io/toml_value.h"
#include "gfx/model.h"

namespace hairpin::procgen {

/// Builds a house or barn in a country's style. `style` is the [roadside] table of its land.toml.
[[nodiscard]] gfx::Model build_house(const TomlValue& style, bool barn, int variant);

}  // namespace hairpin::procgen
