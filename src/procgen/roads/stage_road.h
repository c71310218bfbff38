#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/stage/road_plan.h"
#include "core/io/toml_value.h"

namespace hairpin::procgen {

/// Generates a rally stage's road from a grammar of segments, with backtracking. It follows
/// `road_book`, the list of roads of a stage in the calendar, or else makes up a journey.
[[nodiscard]] content::RoadPlan generate_stage_road(content::Country country, std::uint64_t seed,
                                                    const std::optional<TomlValue>& road_book = {});

/// Returns split positions about a kilometre apart, each on a route point.
[[nodiscard]] std::vector<Fixed> even_splits_m(const content::Route& route);

/// Returns a start position behind the line at `line_m`, `right_m` from the centre of the road.
[[nodiscard]] content::Start start_behind(const content::Route& route, Fixed line_m,
                                          Fixed behind_m = 3_fx, Fixed right_m = 0_fx);

}  // namespace hairpin::procgen
