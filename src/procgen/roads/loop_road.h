#pragma once

#include <cstdint>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Generates a wide circuit with a grid of eight, two abreast. The first start is pole position.
[[nodiscard]] content::RoadPlan generate_circuit_road(content::Country country, std::uint64_t seed);

/// Generates a super special as one loop that goes twice round an arena, once in each of two
/// adjacent lanes. The lanes cross over at a bridge, and one car starts in each.
[[nodiscard]] content::RoadPlan generate_super_special_road(content::Country country,
                                                            std::uint64_t seed);

}  // namespace hairpin::procgen
