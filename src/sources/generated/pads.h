#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/catalogue.h"

namespace hairpin {

/// The flat test grounds.
[[nodiscard]] std::vector<Listing> pads();
[[nodiscard]] std::optional<Stage> build_pad(std::string_view id);

}  // namespace hairpin
