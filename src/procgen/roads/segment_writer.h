#pragma once

#include <vector>

#include "procgen/roads/junctions.h"
#include "procgen/roads/road_book.h"
#include "procgen/roads/road_builder.h"
#include "procgen/roads/verges.h"

namespace hairpin::procgen {

/// What the segments so far have put along the centre line.
struct RoadFeatures {
  struct Turn {
    JunctionKind kind;
    Fixed from_m, to_m;
  };
  struct Camber {
    Fixed slope, from_m, to_m;
  };

  std::vector<content::Stretch> stretches;
  std::vector<content::Hazard> hazards;
  std::vector<RoadSpan> roads;
  std::vector<Turn> junctions;
  std::vector<Camber> cambers;
  /// The grade of each bend, which is negative for a right. A hairpin is 7.
  std::vector<int> bends;
  Fixed last_slow_corner_m;
};

/// The direction that a road keeps to, so that it does not wander back into itself.
struct Course {
  Angle heading;
  Fixed max_deviation_deg;
};

/// The bends and straights from which a segment is made. A side is 1 for left and -1 for right.
class SegmentWriter {
 public:
  /// It borrows all of its arguments.
  SegmentWriter(RoadBuilder& builder, RoadFeatures& features, const RoadStyle& style,
                const Course& course, Random& random)
      : builder(builder), features(features), style(style), random(random), course_(course) {}

  RoadBuilder& builder;
  RoadFeatures& features;
  const RoadStyle& style;
  Random& random;

  [[nodiscard]] Fixed at_m() const { return builder.at_m(); }
  [[nodiscard]] Fixed between(int low, int high) { return random.between(Fixed(low), Fixed(high)); }
  /// Takes on the width, surface and slope of a segment's road.
  void follow(const Segment& segment);
  /// Sets a constant slope, with no undulation.
  void hold_slope(Fixed slope);
  /// Holds the present slope, but no steeper than `max_slope`.
  void level_off(Fixed max_slope) { hold_slope(limit(builder.params.slope, max_slope)); }
  void narrow_to(Fixed width_m);
  /// Adds a stretch that ends here.
  void add_stretch(content::Stretch::Kind kind, Fixed from_m, int side = 0);

  /// Chooses the side of the next bend. Sides mostly alternate, but the road keeps to its course.
  [[nodiscard]] int next_side(Fixed turn_deg);
  /// Adds a straight of a random length that drifts slightly.
  void straight(int min_m, int max_m);
  /// Adds a fast length of road, on which a car gains speed that it must then lose.
  void run_up(int min_m, int max_m);
  void bend(int grade, Fixed turn_deg, int side, Bend::Shape shape = Bend::Shape::even);
  /// Adds a bend of a random grade and angle, and returns its side.
  int any_bend(int min_grade, int max_grade, int min_deg, int max_deg,
               Bend::Shape shape = Bend::Shape::even);
  /// Adds a tight corner of about a right angle.
  void square(int side);
  void hairpin(Fixed turn_deg, int side);

 private:
  void record_bend(int grade, int side, bool is_slow);

  const Course& course_;
};

[[nodiscard]] constexpr content::Side side_of(int side) {
  if (side == 0) return content::Side::none;
  return side > 0 ? content::Side::left : content::Side::right;
}

}  // namespace hairpin::procgen
