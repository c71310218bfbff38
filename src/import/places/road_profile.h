#pragma once

#include <optional>
#include <vector>

namespace hairpin::importer {

/// Turns the ground's heights at distances along a road into the road's own. Gaps, such as bridges
/// and tunnels, are spanned straight. At least one height must be known.
[[nodiscard]] std::vector<double> road_profile(const std::vector<double>& at_m,
                                               const std::vector<std::optional<double>>& ground_m);

}  // namespace hairpin::importer
