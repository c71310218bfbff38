#pragma once

#include <cstdint>
#include <tuple>

#include "content/car/retirement.h"
#include "content/stage/route.h"
#include "core/bounded_list.h"
#include "sim/race_setup.h"

namespace hairpin::sim {

struct CarStep;

/// A car's progress along the route, and its times.
struct Progress {
  Fixed at_m;    ///< The distance along the route. On a loop it counts on from lap to lap.
  Fixed best_m;  ///< The highest `at_m` so far.
  BoundedList<std::int32_t, content::max_splits>
      splits_cs;  ///< The race clock at each timing line passed.
  bool finished = false;
  bool wrong_way = false;
  Fixed line_m;      ///< The position of this car's start line.
  Fixed on_road_m;   ///< `at_m` when the car was last on the road or its verge.
  Fixed off_road_m;  ///< The distance that it has driven since then.
  /// The time penalties so far. Each entry of `splits_cs` includes those that came before it.
  std::int32_t penalty_cs = 0;
  std::int32_t last_penalty_cs = 0;  ///< When the last recovery began, or 0 if none has.
  /// A retired car takes no further part, and never finishes.
  content::Retirement retired = content::Retirement::none;
  std::int32_t end_cs = 0;  ///< The end of the step in which the car finished or retired.

  [[nodiscard]] bool has_retired() const { return retired != content::Retirement::none; }
  /// Returns true until the car has finished or retired.
  [[nodiscard]] bool is_running() const { return !finished && !has_retired(); }

  static auto fields(auto& self) {
    return std::tie(self.at_m, self.best_m, self.splits_cs, self.finished, self.wrong_way,
                    self.line_m, self.on_road_m, self.off_road_m, self.penalty_cs,
                    self.last_penalty_cs, self.retired, self.end_cs);
  }
};

/// Projects `position` onto the route, near where the car was a step ago.
[[nodiscard]] content::RoutePosition follow_route(const content::Route& route, Vec2 position,
                                                  Fixed last_at_m);
/// Returns how far `position`, whose projection is `place`, is outside the road's edge. It is
/// negative on the road.
[[nodiscard]] Fixed beyond_edge_m(const content::Route& route, Vec2 position,
                                  content::RoutePosition place);

/// Returns the distance from a car's start line to its finish, over all laps.
[[nodiscard]] Fixed race_length_m(const content::Route& route, const RaceSetup& race);

/// Returns the fraction of its race that a car has driven, from 0 to 1.
[[nodiscard]] Fixed fraction_driven(const content::Route& route, const RaceSetup& race,
                                    const Progress& progress);

/// Tracks the car along the route and records its split times. A car that is too far from the road,
/// or has cut too much of it, is scheduled for recovery instead.
void update_progress(const CarStep& step);

/// Moves the car's progress to `at_m`, as if it had driven there. Its times do not change.
void set_progress(Progress& progress, Fixed at_m);

/// Ends the run of a car that cannot go on.
void retire(const CarStep& step, content::Retirement cause);

/// Applies the pursuit rule to two cars that have touched. If one has caught the other up, the
/// caught car finishes at once, with a time penalty.
void apply_pursuit_rule(const CarStep& first, const CarStep& second);

}  // namespace hairpin::sim
