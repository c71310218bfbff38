#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <tuple>
#include <vector>

#include "content/stage/pace_note.h"
#include "content/stage/surface.h"
#include "core/math/vector.h"

#include <utility>

namespace hairpin::content {

/// The maximum number of timing lines in a race, over all its laps.
inline constexpr std::size_t max_splits = 64;

/// A point of the centre line, on the road's surface.
struct RoutePoint {
  Vec3 position;
  Fixed at_m;  ///< The horizontal distance from the start line. It is negative before the line.
  Fixed width_m;
  Surface surface = Surface::gravel;
  bool no_recovery = false;  ///< A recovered car is never put here.

  static auto fields(auto& self) {
    return std::tie(self.position, self.at_m, self.width_m, self.surface, self.no_recovery);
  }
};

/// A car's starting position.
struct Start {
  Vec3 position;  ///< It is on the ground, under the car's centre.
  Angle heading;
  /// The distance of this lane's start line. It is 0 except in a super special's second lane.
  Fixed line_m;

  static auto fields(auto& self) { return std::tie(self.position, self.heading, self.line_m); }
};

/// The road at one distance, interpolated between two points of the centre line.
struct RouteSample {
  Vec3 position;
  Vec2 direction;
  Fixed width_m;
  Surface surface;
};

/// A position in road coordinates.
struct RoutePosition {
  Fixed at_m;
  Fixed right_m;  ///< The offset from the centre line, which is negative to the left.
};

/// A stage's centre line. Distance along it is the only measure of progress.
struct Route {
  /// This leaves room for run-off within the range of `Fixed`.
  static constexpr Fixed max_length_m = 30'500_fx;

  /// The points are in driving order, and include the road before the start and after the finish. A
  /// loop has neither: it runs from 0 to `length_m`, and its last point repeats its first.
  std::vector<RoutePoint> points;
  Fixed length_m;  ///< The distance from the start line to the finish, or of one lap.
  bool loop = false;
  Fixed run_off_m = 45_fx;      ///< A car further than this from the road's edge is recovered.
  std::vector<Fixed> splits_m;  ///< The timing lines after the start. The last is the finish.
  std::vector<PaceNote> notes;  ///< They are in driving order.
  std::vector<Start> starts;    ///< There is one for each lane or grid slot, and at least one.
  /// If there is a grid, races of more than two cars start on it. Each row has a left and a right
  /// slot, and the back row comes first.
  std::vector<std::array<Start, 2>> grid;
  /// Alternative roads that leave the route and rejoin it later. They have only points, whose
  /// `at_m` is scaled to match the route's at both ends, so progress is comparable on every road.
  std::vector<Route> branches;
  Fixed chance;  ///< For a branch, the probability that a computer driver takes it.

  /// Fills in each point's `at_m`, with the start line at point `start_line`.
  void measure(std::size_t start_line);

  // Wraps a distance round a loop, or clamps it to the ends of an open route.
  [[nodiscard]] Fixed wrapped(Fixed at_m) const;
  /// Returns the index of the first point of the segment at `at_m`. It is never the last point.
  [[nodiscard]] std::size_t index_at(Fixed at_m) const;
  /// Returns the same index, and the fraction of the way from that point to the next.
  [[nodiscard]] std::pair<std::size_t, Fixed> segment_at(Fixed at_m) const;
  [[nodiscard]] RouteSample sample(Fixed at_m) const;
  // These return one part of a sample, and are much cheaper than `sample`.
  [[nodiscard]] Vec3 position_at(Fixed at_m) const;
  [[nodiscard]] Fixed width_at(Fixed at_m) const;
  /// Returns the mean curvature, in radians per metre, over `span_m` of road centred on `at_m`.
  /// Left is positive.
  [[nodiscard]] Fixed curvature(Fixed at_m, Fixed span_m) const;
  /// Projects `point` onto the route between `from_m` and `to_m`. The result is on the same lap as
  /// those distances, and is not wrapped.
  [[nodiscard]] RoutePosition locate(Vec2 point, Fixed from_m, Fixed to_m) const;
  /// Returns whether a branch runs beside the route there.
  [[nodiscard]] bool has_branch_at(Fixed at_m) const;
  /// Returns the road that is nearest to `point` at `at_m`: the route itself, or one of its
  /// branches.
  [[nodiscard]] const Route& road_near(Vec2 point, Fixed at_m) const;
  /// Like `sample`, on the road that `road_near` returns.
  [[nodiscard]] RouteSample sample_near(Vec2 point, Fixed at_m) const;
  /// Like `locate` within `range_m` of `at_m`, on the road that `road_near` returns.
  [[nodiscard]] RoutePosition follow(Vec2 point, Fixed at_m, Fixed range_m) const;
  /// Returns a route without branches, which follows each `wanted` branch that leaves it and
  /// rejoins it.
  [[nodiscard]] Route via_branches(const std::function<bool(const Route& branch)>& wanted) const;

  /// Returns how far the finish is above the start.
  [[nodiscard]] Fixed climb_m() const {
    return sample(length_m).position.y - sample(0_fx).position.y;
  }

  /// Returns the sum of every rise between the start and the finish.
  [[nodiscard]] Fixed ascent_m() const;
};

}  // namespace hairpin::content
