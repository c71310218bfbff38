#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <tuple>
#include <vector>

#include "content/pace_note.h"
#include "content/surface.h"
#include "core/vector.h"

#include <utility>

namespace hairpin {

/// The timing lines of a whole race, every lap counted.
inline constexpr std::size_t max_splits = 64;

/// A point of the centre line, on the road's surface.
struct RoutePoint {
  Vec3 position;
  Fixed at_m;  ///< Along the map from the start line: negative before it.
  Fixed width_m;
  Surface surface = Surface::gravel;
  bool no_recovery = false;  ///< A recovered car is never put here.

  static auto fields(auto& self) {
    return std::tie(self.position, self.at_m, self.width_m, self.surface, self.no_recovery);
  }
};

/// Where a car waits for the go.
struct Start {
  Vec3 position;  ///< On the ground, under the car's middle.
  Angle heading;
  Fixed line_m;  ///< This lane's start line. Only a super special's second lane is not at 0.

  static auto fields(auto& self) { return std::tie(self.position, self.heading, self.line_m); }
};

/// The road between two points of the centre line.
struct RouteSample {
  Vec3 position;
  Vec2 direction;
  Fixed width_m;
  Surface surface;
};

/// Where something is, as seen from the road.
struct RoutePlace {
  Fixed at_m;
  Fixed right_m;  ///< Its distance from the centre line: negative to the left.
};

/// The way through a stage, and the one measure of progress along it.
struct Route {
  /// Leaves room for run-off within Fixed's range.
  static constexpr Fixed max_length_m = 30'500_fx;

  /// In driving order, with the road before the start and after the finish. A loop has neither:
  /// it runs from 0 to `length_m`, and its last point repeats its first.
  std::vector<RoutePoint> points;
  Fixed length_m;  ///< From the start line to the finish, or one lap.
  bool loop = false;
  Fixed run_off_m = 45_fx;      ///< A car further than this from the road's edge is recovered.
  std::vector<Fixed> splits_m;  ///< The timing lines after the start. The last is the finish.
  std::vector<PaceNote> notes;  ///< In driving order.
  std::vector<Start> starts;    ///< One for each lane or grid slot; at least one.
  /// If it has rows, more than two cars start on these: from the back, each row's left and right.
  std::vector<std::array<Start, 2>> grid;
  /// Other ways from one part of it to a later one. They have only points, whose `at_m` is
  /// stretched to agree with the route's at both ends, so that progress is one measure on every
  /// way.
  std::vector<Route> branches;
  Fixed chance;  ///< Of a branch: that a computer's driver takes it.

  /// Fills in each point's `at_m`, with the start line at point `start_line`.
  void measure(std::size_t start_line);

  // Distances beyond the points wrap round a loop, and otherwise stop at the ends.
  [[nodiscard]] Fixed wrapped(Fixed at_m) const;
  /// The point that begins the piece of road at `at_m`; never the last.
  [[nodiscard]] std::size_t index_at(Fixed at_m) const;
  /// The same point, and how far `at_m` is from it to the next.
  [[nodiscard]] std::pair<std::size_t, Fixed> piece_at(Fixed at_m) const;
  [[nodiscard]] RouteSample sample(Fixed at_m) const;
  // Parts of a sample, for much less than the whole costs.
  [[nodiscard]] Vec3 position_at(Fixed at_m) const;
  [[nodiscard]] Fixed width_at(Fixed at_m) const;
  /// The mean turn per metre over `span_m` of road centred on `at_m`, in radians; left is positive.
  [[nodiscard]] Fixed curvature(Fixed at_m, Fixed span_m) const;
  /// The nearest place between `from_m` and `to_m`. The result is in their terms, not wrapped.
  [[nodiscard]] RoutePlace locate(Vec2 point, Fixed from_m, Fixed to_m) const;
  /// Whether a branch runs beside the route there.
  [[nodiscard]] bool offers_choice(Fixed at_m) const;
  /// Whichever is nearest to `point` at that progress: the route itself, or one of its branches.
  [[nodiscard]] const Route& road_near(Vec2 point, Fixed at_m) const;
  /// As `sample`, on that road.
  [[nodiscard]] RouteSample sample_near(Vec2 point, Fixed at_m) const;
  /// As `locate` within `reach_m` of `at_m`, on that road.
  [[nodiscard]] RoutePlace follow(Vec2 point, Fixed at_m, Fixed reach_m) const;
  /// The route as one road, through each branch that is `wanted` and that leaves it and joins it.
  [[nodiscard]] Route by_way_of(const std::function<bool(const Route& branch)>& wanted) const;

  /// How far the finish is above the start.
  [[nodiscard]] Fixed climb_m() const {
    return sample(length_m).position.y - sample(0_fx).position.y;
  }

  /// The sum of every rise between the start and the finish.
  [[nodiscard]] Fixed ascent_m() const;
};

}  // namespace hairpin
