#pragma once

#include <cstdint>

#include "content/road_plan.h"

namespace hairpin {

/// A wide lap with a grid of eight, two abreast. The first start is the pole.
[[nodiscard]] RoadPlan compose_circuit(Country country, std::uint64_t seed);

/// One loop that goes twice round an arena, once in each of two lanes that lie side by side and
/// change places at a bridge. A car starts in each lane.
[[nodiscard]] RoadPlan compose_super_special(Country country, std::uint64_t seed);

}  // namespace hairpin
