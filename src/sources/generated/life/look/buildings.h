#pragma once

#include "content/table.h"
#include "core/model.h"

namespace hairpin {

/// A house or barn in a country's manner. `style` is the [life] table of its land.toml.
[[nodiscard]] Model build_house(const Table& style, bool barn, int variant);

}  // namespace hairpin
