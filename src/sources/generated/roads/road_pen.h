#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "content/road_plan.h"

namespace hairpin {

struct Bend {
  enum class Shape : std::uint8_t { even, tightens, opens };

  Angle turn;      ///< Left is positive. Under a half turn.
  Fixed radius_m;  ///< At its tightest.
  Shape shape = Shape::even;

  /// The length over which the curvature comes in, and again goes out.
  [[nodiscard]] Fixed ease_m() const;
};

/// What the road is to be like from here on. Slope and width move towards it gradually.
struct Going {
  /// A vertical curve of 160 m radius, which keeps the fastest car on the ground.
  static constexpr Fixed smooth_slope_step = 0.025_fx;

  Fixed slope;
  Fixed roll;                            ///< The most that small hills add to the slope.
  Fixed slope_step = smooth_slope_step;  ///< The most that it changes from one point to the next.
  Fixed width_m = 7_fx;
  Surface surface = Surface::gravel;
  bool no_recovery = false;
  Fixed room_m = 66_fx;  ///< How far off other parts of the road must stay.
};

/// Draws a road a point at a time, and can take back what it drew.
class RoadPen {
 public:
  RoadPen(std::uint64_t seed, Angle heading, Fixed at_m, const Going& first);

  Going going;

  /// `drift` is spread along it, for a road that was not laid with a ruler.
  void straight(Fixed length_m, Angle drift = {});
  void bend(const Bend& bend);
  /// As `bend`, and lets the legs on either side of it lie close together.
  void hairpin(const Bend& bend);

  [[nodiscard]] Fixed at_m() const { return marks_.back().point.at_m; }
  [[nodiscard]] Angle heading() const { return marks_.back().heading; }
  [[nodiscard]] std::size_t size() const { return marks_.size(); }
  [[nodiscard]] std::vector<RoutePoint> points() const;

  /// Whether the points from `first` on leave room for a natural hillside between themselves and
  /// all the road before them.
  [[nodiscard]] bool is_clear_from(std::size_t first) const;
  void rewind(std::size_t size) { marks_.resize(size); }

 private:
  struct Mark {
    RoutePoint point;
    Angle heading;
    Fixed slope;
    Fixed room_m;
    int hairpins = 0;  ///< How many lie behind it.
  };

  void advance(Angle turn);
  /// How much closer the two could be; negative if they are too close already.
  [[nodiscard]] static Fixed spare_room_m(const Mark& earlier, const Mark& later);

  std::uint64_t seed_;
  std::vector<Mark> marks_;
};

/// Moves the points so that the middle of their map is the origin and the lowest is at height 0.
void centre_on_origin(std::vector<RoutePoint>& points);

}  // namespace hairpin
