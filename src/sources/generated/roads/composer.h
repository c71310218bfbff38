#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/road_plan.h"
#include "sources/generated/roads/road_style.h"

namespace hairpin {

/// A rally stage's road: fast and technical passages in turn, with set pieces between them.
/// It begins with the phrases of `opening`, if there are any.
[[nodiscard]] RoadPlan compose_stage(Country country, std::uint64_t seed,
                                     std::span<const Phrase> opening = {});

/// About a kilometre apart, each on a point of the road.
[[nodiscard]] std::vector<Fixed> even_splits_m(const Route& route);

/// A car's place behind the line at `line_m`, `right_m` from the middle of the road.
[[nodiscard]] Start start_behind(const Route& route, Fixed line_m, Fixed behind_m = 3_fx,
                                 Fixed right_m = 0_fx);

}  // namespace hairpin
