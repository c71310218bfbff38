#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// The place of a car that was at `last_at_m` a step ago.
[[nodiscard]] RoutePlace follow_route(const Route& route, Vec2 position, Fixed last_at_m);
/// For a `position` whose place that is. It is negative on the road.
[[nodiscard]] Fixed beyond_edge_m(const Route& route, Vec2 position, RoutePlace place);

/// From a car's start line to its finish.
[[nodiscard]] Fixed race_length_m(const Route& route, const RaceSetup& race);

/// The share of its race that a car has driven, from 0 to 1.
[[nodiscard]] Fixed share_driven(const Route& route, const RaceSetup& race,
                                 const Progress& progress);

/// Finds the car's place on the route, and times it at the lines that it has passed. A car that is
/// too far from the road, or has gained too much by leaving it, is sent for recovery instead.
void count_progress(const CarStep& step);

/// Makes `at_m` the car's place, as if it had driven there, and leaves its times alone.
void set_progress(Progress& progress, Fixed at_m);

/// For two cars of a pursuit that have touched. If one has caught the other up, the caught one is
/// finished at once, with a penalty.
void judge_catch(const CarStep& first, const CarStep& second);

}  // namespace hairpin
