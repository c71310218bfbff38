#pragma once

#include <array>
#include <functional>
#include <vector>

#include "content/stage/road_plan.h"
#include "core/math/cell_index.h"

namespace hairpin::procgen {

/// A position beside the road, in road coordinates.
struct RoadsidePosition {
  Fixed at_m;
  int side = 1;  ///< It is 1 for the right and -1 for the left.
  Fixed from_edge_m;
};

/// A length of the route.
struct RouteRange {
  Fixed from_m, to_m;

  [[nodiscard]] Fixed length_m() const { return to_m - from_m; }
  [[nodiscard]] Fixed middle_m() const { return from_m + length_m() / 2; }
};

/// Converts between road and map coordinates, and says what the plan wants beside the route. It
/// knows nothing of the terrain or of side roads.
class SiteSurvey {
 public:
  /// `nearest` looks this far from the road's edge.
  static constexpr Fixed range_m = 24_fx;
  /// A ditch ends this far from the road's edge.
  static constexpr Fixed ditch_end_m = 4.6_fx;

  /// What the plan has at one place on the route.
  struct Site {
    content::RoadClass road = content::RoadClass::lane;
    bool bridge = false, tunnel = false, chicane = false, arena = false;
    bool street = false, yard = false, open = false;
    std::array<bool, 2> cut{};  ///< The left comes first.
  };

  /// `plan` must outlive the survey.
  explicit SiteSurvey(const content::RoadPlan& plan);

  /// Returns the road's direction, smoothed over the joints between its points.
  [[nodiscard]] Vec2 direction_at(Fixed at_m) const;
  [[nodiscard]] Vec2 point_at(RoadsidePosition position) const;
  /// Returns a point's position beside the nearest part of the route.
  [[nodiscard]] RoadsidePosition nearest(Vec2 point) const;

  /// Returns the part of a range that lies on the route, which may be empty.
  [[nodiscard]] RouteRange clipped(Fixed from_m, Fixed to_m) const;
  /// Returns the longest ranges over whose points `wanted` holds.
  [[nodiscard]] std::vector<RouteRange> ranges_where(
      const std::function<bool(Fixed at_m)>& wanted) const;
  [[nodiscard]] std::vector<RouteRange> ranges_of(bool Site::* flag) const;

  [[nodiscard]] const Site& site_at(Fixed at_m) const { return sites_[route_.index_at(at_m)]; }
  [[nodiscard]] content::Verge verge_at(Fixed at_m, int side) const;
  [[nodiscard]] bool is_cut(Fixed at_m, int side) const { return site_at(at_m).cut[side > 0]; }
  /// Nothing may stand in a ditch, on a drop or a cut, or beside a bridge or a tunnel.
  [[nodiscard]] bool must_stay_clear(RoadsidePosition position) const;
  /// Returns whether a car that runs wide, or lands badly, would come this way.
  [[nodiscard]] bool is_crash_zone(Fixed at_m, int side) const;

 private:
  void mark(const content::Stretch& stretch);

  const content::RoadPlan& plan_;
  const content::Route& route_;
  std::vector<Site> sites_;  ///< There is one for each route point.
  CellIndex segment_index_;
};

}  // namespace hairpin::procgen
