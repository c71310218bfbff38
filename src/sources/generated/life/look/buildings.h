#pragma once

#include "content/table.h"
#include "core/model.h"

namespace hairpin {

/// Builds a house or barn in a country's style. `style` is the [roadside] table of its land.toml.
[[nodiscard]] Model build_house(const Table& style, bool barn, int variant);

}  // namespace hairpin
