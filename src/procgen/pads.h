#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "content/content_provider.h"

namespace hairpin::procgen {

/// Lists the test pads, which are flat grounds for measuring a car's handling.
[[nodiscard]] std::vector<content::Listing> pads();
[[nodiscard]] std::optional<content::Stage> build_pad(std::string_view id);

}  // namespace hairpin::procgen
