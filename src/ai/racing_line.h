#pragma once

#include <array>
#include <vector>

#include "ai/corridor.h"
#include "content/stage/stage.h"

namespace hairpin::ai {

/// The path that computer drivers follow through a stage. It does not depend on the car or the
/// weather, so one line serves every driver of a stage. It keeps no reference to the stage.
class RacingLine {
 public:
  /// There is one point on each section of the corridor.
  struct Point {
    Vec3 position;  ///< It is on the ground.
    Fixed right_m;  ///< The offset from the centre line.
    /// The heading and length of the chord to the next point.
    Angle heading;
    Fixed length_m;
    Fixed curvature;                           ///< In radians per metre. Left is positive.
    Fixed camber;                              ///< The ground's slope up towards the right.
    std::array<content::Surface, 2> surfaces;  ///< They are under the left and right wheels.
  };

  /// A place along the line: a point, and the fraction of the way to the next.
  struct Place {
    int index = 0;
    Fixed fraction;
  };

  /// Where a car is in relation to the line.
  struct Projection {
    Place place;
    Fixed right_m;  ///< The car's distance to the right of the line.
  };

  explicit RacingLine(const content::Stage& stage) : RacingLine(stage, stage.route) {}
  /// See `Corridor::measure` for the arguments.
  RacingLine(const content::Stage& stage, const content::Route& route, Fixed margin_m = 0_fx);

  [[nodiscard]] const Corridor& corridor() const { return corridor_; }
  [[nodiscard]] int size() const { return corridor_.size(); }
  /// The index wraps round a loop, and is clamped to the ends of an open route.
  [[nodiscard]] const Point& operator[](int index) const {
    return points_[corridor_.wrapped(index)];
  }

  /// Returns the place at a distance along the route.
  [[nodiscard]] Place place_at(Fixed at_m) const;
  /// Projects `position`, which is about `at_m` along the route, onto the line.
  [[nodiscard]] Projection project(Vec2 position, Fixed at_m) const;
  /// Returns the place that is `ahead_m` further along the line itself.
  [[nodiscard]] Place advanced(Place place, Fixed ahead_m) const;

  [[nodiscard]] Angle heading_at(Place place) const;
  [[nodiscard]] Fixed curvature_at(Place place) const;
  [[nodiscard]] Fixed right_m_at(Place place) const;

 private:
  Corridor corridor_;
  std::vector<Point> points_;
};

}  // namespace hairpin::ai
