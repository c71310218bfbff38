#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/content_provider.h"

namespace hairpin {

/// Lists the test pads, which are flat grounds for measuring a car's handling.
[[nodiscard]] std::vector<Listing> pads();
[[nodiscard]] std::optional<Stage> build_pad(std::string_view id);

}  // namespace hairpin
