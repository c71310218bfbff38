#include "procgen/roads/segment_writer.h"

#include <algorithm>

namespace hairpin::procgen {

void SegmentWriter::follow(const Segment& segment) {
  builder.params = {.slope = segment.slope * random.between(0.6_fx, 1.4_fx),
                    .undulation = style.undulation,
                    .width_m = segment.width_m,
                    .width_step_m = 0.3_fx,
                    .surface = segment.road->surface};
}

void SegmentWriter::hold_slope(Fixed slope) {
  builder.params.slope = slope;
  builder.params.undulation = 0_fx;
}

void SegmentWriter::narrow_to(Fixed width_m) {
  builder.params.width_m = std::min(builder.params.width_m, width_m);
  builder.params.width_step_m = 0.5_fx;
}

void SegmentWriter::add_stretch(content::Stretch::Kind kind, Fixed from_m, int side) {
  features.stretches.push_back({kind, from_m, at_m(), side_of(side)});
}

int SegmentWriter::next_side(Fixed turn_deg) {
  int side = features.bends.empty() || features.bends.back() > 0 ? 1 : -1;
  if (random.chance(features.bends.empty() ? 0.5_fx : 0.72_fx)) side = -side;
  const Fixed deviation_deg = (builder.heading() - course_.heading).degrees();
  if (abs(deviation_deg + turn_deg * side) > course_.max_deviation_deg)
    side = deviation_deg > 0_fx ? -1 : 1;
  return side;
}

void SegmentWriter::straight(int min_m, int max_m) {
  constexpr int min_radius_m = 700;
  const Fixed length_m = between(min_m, max_m);
  const Fixed drift_rad = random.between(-length_m, length_m) / min_radius_m;
  builder.straight(length_m, Angle::from_radians(limit(drift_rad, 0.2_fx)));
}

void SegmentWriter::run_up(int min_m, int max_m) {
  constexpr int braking_m = 44;
  const Fixed end_m = at_m() + between(min_m, max_m);
  if (end_m - at_m() > 110_fx && random.chance(0.55_fx)) {
    straight(16, 36);
    any_bend(5, fastest_grade, 18, 30);
  }
  const int rest_m = std::max((end_m - at_m()).round(), braking_m);
  straight(rest_m, rest_m);
}

void SegmentWriter::bend(int grade, Fixed turn_deg, int side, Bend::Shape shape) {
  const Fixed radius_m =
      bend_radius_m(grade, builder.params.surface) * random.between(0.88_fx, 1.14_fx);
  builder.bend({Angle::from_degrees(turn_deg * side), radius_m, shape});
  record_bend(grade, side, grade <= 2 && turn_deg >= 75_fx);
}

int SegmentWriter::any_bend(int min_grade, int max_grade, int min_deg, int max_deg,
                            Bend::Shape shape) {
  const int grade = random.between(min_grade, max_grade);
  const Fixed turn_deg = between(min_deg, max_deg);
  const int side = next_side(turn_deg);
  bend(grade, turn_deg, side, shape);
  return side;
}

void SegmentWriter::square(int side) {
  const Fixed turn_deg = between(80, 102);
  builder.bend({Angle::from_degrees(turn_deg * side), between(10, 13)});
  record_bend(1, side, true);
}

void SegmentWriter::hairpin(Fixed turn_deg, int side) {
  // The builder widens a hairpin further, to 6.2 m or more, which a car needs to turn.
  constexpr Fixed min_width_m = 5_fx;
  const Fixed radius_m = is_paved(builder.params.surface) ? random.between(8.5_fx, 10.5_fx)
                                                          : random.between(10_fx, 12_fx);
  const RoadParams before = builder.params;
  builder.params.width_m = std::max(before.width_m, min_width_m);
  builder.params.width_step_m = 0.6_fx;
  builder.hairpin({Angle::from_degrees(turn_deg * side), radius_m});
  builder.params = before;
  record_bend(fastest_grade + 1, side, true);
}

void SegmentWriter::record_bend(int grade, int side, bool is_slow) {
  features.bends.push_back(grade * side);
  if (is_slow) features.last_slow_corner_m = at_m();
}

}  // namespace hairpin::procgen
