#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/stage/road_plan.h"
#include "procgen/roads/road_style.h"

namespace hairpin::procgen {

/// Generates a rally stage's road from a grammar of segments, with backtracking. Fast and technical
/// segments alternate, with set pieces between them. The road begins with the segments of
/// `opening`.
[[nodiscard]] content::RoadPlan generate_stage_road(content::Country country, std::uint64_t seed,
                                                    std::span<const SegmentKind> opening = {});

/// Returns split positions about a kilometre apart, each on a route point.
[[nodiscard]] std::vector<Fixed> even_splits_m(const content::Route& route);

/// Returns a start position behind the line at `line_m`, `right_m` from the centre of the road.
[[nodiscard]] content::Start start_behind(const content::Route& route, Fixed line_m,
                                          Fixed behind_m = 3_fx, Fixed right_m = 0_fx);

}  // namespace hairpin::procgen
