#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

struct Bend {
  enum class Shape : std::uint8_t { even, tightens, opens };

  Angle turn;      ///< Left is positive. It is less than a half turn.
  Fixed radius_m;  ///< The radius at its tightest point.
  Shape shape = Shape::even;

  /// Returns the length of the transition curves (clothoids) at the bend's entry and exit.
  [[nodiscard]] Fixed ease_m() const;
};

/// The parameters of the road that is built next. Slope and width approach their targets gradually.
struct RoadParams {
  /// This gives a vertical curve of 160 m radius, which keeps the fastest car on the ground.
  static constexpr Fixed smooth_slope_step = 0.025_fx;

  Fixed slope;
  Fixed undulation;  ///< The amplitude of the noise that is added to the slope.
  /// The largest change of slope from one point to the next.
  Fixed slope_step = smooth_slope_step;
  Fixed max_slope = 0.15_fx;
  Fixed width_m = 7_fx;
  Fixed width_step_m = 0.12_fx;  ///< The largest change of width from one point to the next.
  content::Surface surface = content::Surface::gravel;
  bool no_recovery = false;
  Fixed clearance_m = 66_fx;  ///< The minimum distance to other parts of the road.
};

/// Builds a road's centre line point by point, as in turtle graphics, and can rewind for
/// backtracking.
class RoadBuilder {
 public:
  RoadBuilder(std::uint64_t seed, Angle heading, Fixed at_m, const RoadParams& first);

  RoadParams params;

  /// Adds a straight. `drift` is a small turn that is spread along it.
  void straight(Fixed length_m, Angle drift = {});
  void bend(const Bend& bend);
  /// Adds a wider bend whose two legs may lie close together.
  void hairpin(const Bend& bend);
  /// Swerves about 10 m out to `side` and back on to the same line. Returns its stretch.
  content::Stretch chicane(content::Side side);

  // Each of these is straight, leaves `params` as it was, and returns the distance of its highest
  // or lowest point. A `size` of 1 is usual, 0.65 is small and 1.25 is big.
  Fixed crest(Fixed size);
  Fixed dip(Fixed size);
  /// At 150 km/h a car flies for about 0.9 s times `size`. The piece ends where that car lands.
  Fixed jump(Fixed size);

  [[nodiscard]] Fixed at_m() const { return nodes_.back().point.at_m; }
  [[nodiscard]] Angle heading() const { return nodes_.back().heading; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] std::vector<content::RoutePoint> points() const;

  /// Self-intersection test: checks that the points from `first` on leave room for a natural
  /// hillside between them and all the earlier road.
  [[nodiscard]] bool is_clear_from(std::size_t first) const;
  void rewind(std::size_t size) { nodes_.resize(size); }

 private:
  struct Node {
    content::RoutePoint point;
    Angle heading;
    Fixed slope;
    Fixed clearance_m;
    int hairpins = 0;  ///< The number of hairpins before this point.
  };

  void advance(Angle turn);
  /// Adds a straight that approaches `slope` by `slope_step` a point, and holds it for `hold_m`.
  void ramp_to(Fixed slope, Fixed slope_step, Fixed hold_m);
  /// Returns how much closer the two could be. It is negative if they are too close.
  [[nodiscard]] static Fixed spare_clearance_m(const Node& earlier, const Node& later);

  std::uint64_t seed_;
  std::vector<Node> nodes_;
};

/// Translates the points so that their bounding box is centred on the origin and the lowest is at
/// height 0.
void centre_on_origin(std::vector<content::RoutePoint>& points);

}  // namespace hairpin::procgen
