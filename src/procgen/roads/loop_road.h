#pragma once

#include <cstdint>

#include "content/stage/road_plan.h"

namespace hairpin {

/// Generates a wide circuit with a grid of eight, two abreast. The first start is pole position.
[[nodiscard]] RoadPlan generate_circuit_road(Country country, std::uint64_t seed);

/// Generates a super special as one loop that goes twice round an arena, once in each of two
/// adjacent lanes. The lanes cross over at a bridge, and one car starts in each.
[[nodiscard]] RoadPlan generate_super_special_road(Country country, std::uint64_t seed);

}  // namespace hairpin
