#include "sources/generated/roads/phrases.h"

#include <algorithm>

#include "sources/generated/roads/bends.h"

namespace hairpin {
namespace {

/// Turns one passage into bends and straights. A side is 1 for left and -1 for right.
class PhraseWriter {
 public:
  PhraseWriter(RoadPen& pen, const RoadStyle& style, const Passage& passage, Angle course,
               Random& random)
      : pen_(pen), style_(style), passage_(passage), course_(course), random_(random) {}

  std::vector<Stretch> write() {
    const Fixed from_m = pen_.at_m();
    pen_.going = {.slope = style_.slope.draw(random_) * passage_.climb,
                  .roll = style_.roll,
                  .width_m = style_.fast.width_m.draw(random_),
                  .surface = passage_.surface};
    side_ = random_.chance(0.5_fx) ? 1 : -1;
    switch (passage_.phrase) {
      case Phrase::fast: wind(style_.fast); break;
      case Phrase::technical: wind(style_.technical); break;
      case Phrase::sweep: sweep(); break;
      case Phrase::jump: jump(); break;
      case Phrase::lakeside: lakeside(); break;
      case Phrase::village: village(); break;
      case Phrase::bridge: bridge(); break;
      case Phrase::ford: ford(); break;
      case Phrase::cliff_shelf: cliff_shelf(); break;
      case Phrase::hairpin_ladder: hairpin_ladder(); break;
      case Phrase::start: start(); break;
      case Phrase::finish: finish(); break;
    }
    if (passage_.setting) {
      stretches_.insert(stretches_.begin(), {*passage_.setting, from_m, pen_.at_m()});
    }
    return stretches_;
  }

 private:
  void mark(Stretch::Kind kind, Fixed from_m, int side = 0) {
    constexpr std::array sides{Side::right, Side::none, Side::left};
    stretches_.push_back({kind, from_m, pen_.at_m(), sides[side + 1]});
  }

  /// Sets a slope that small hills do not disturb.
  void hold_slope(Fixed slope) {
    pen_.going.slope = slope;
    pen_.going.roll = 0_fx;
  }

  /// Bends mostly alternate, but never take the road far off its course.
  int next_side(Fixed turn_deg) {
    constexpr Fixed furthest_off_deg = 120_fx;
    if (random_.chance(0.75_fx)) side_ = -side_;
    const Fixed off_deg = (pen_.heading() - course_).degrees();
    if (abs(off_deg + turn_deg * side_) > furthest_off_deg) side_ = off_deg > 0_fx ? -1 : 1;
    return side_;
  }

  void bend(int grade, Fixed turn_deg, int side, Bend::Shape shape = Bend::Shape::even) {
    const Fixed radius_m =
        bend_radius_m(grade, pen_.going.surface) * random_.between(0.94_fx, 1.1_fx);
    pen_.bend({Angle::from_degrees(turn_deg * side), radius_m, shape});
  }

  void any_bend(const Tempo& tempo) {
    constexpr Fixed changing_from_deg = 60_fx;
    const int grade = random_.pick(tempo.grades);
    // A slow bend has to turn further to be felt at all.
    Fixed turn_deg = tempo.turn_deg.draw(random_) + Fixed(std::max(4 - grade, 0) * 9);
    // Now and then one goes on and on, to be held in a single slide.
    if (random_.chance(0.22_fx)) turn_deg = std::min(turn_deg * 1.9_fx, 128_fx);
    Bend::Shape shape = Bend::Shape::even;
    if (turn_deg > changing_from_deg && grade > 1 && random_.chance(0.35_fx)) {
      shape = random_.chance(0.5_fx) ? Bend::Shape::tightens : Bend::Shape::opens;
    }
    bend(grade, turn_deg, next_side(turn_deg), shape);
  }

  void hairpin(Fixed turn_deg, int side) {
    const Fixed radius_m = is_paved(pen_.going.surface) ? random_.between(8.5_fx, 10_fx)
                                                        : random_.between(10_fx, 11.5_fx);
    pen_.hairpin({Angle::from_degrees(turn_deg * side), radius_m});
  }

  /// A country road's straight wanders, on a radius of no less than 700 m.
  void straight(Fixed length_m) {
    const Fixed drift_rad = random_.between(-length_m, length_m) / 700;
    pen_.straight(length_m, Angle::from_radians(drift_rad));
  }

  /// The sharpest of these lift a car that is flat out.
  void crest(Fixed slope_step) {
    const Going before = pen_.going;
    const Fixed slope = random_.between(0.08_fx, 0.12_fx);
    hold_slope(slope + before.slope / 2);
    straight(random_.between(36_fx, 52_fx));
    hold_slope(before.slope / 2 - slope);
    pen_.going.slope_step = slope_step;
    straight(random_.between(40_fx, 52_fx));
    pen_.going = before;
  }

  void lone_hairpin() {
    const Going before = pen_.going;
    hold_slope(limit(before.slope, 0.05_fx));
    straight(random_.between(28_fx, 48_fx));
    const Fixed turn_deg = random_.between(140_fx, 168_fx);
    const int side = next_side(turn_deg);
    hairpin(turn_deg, side);
    straight(random_.between(16_fx, 32_fx));
    side_ = -side;
    bend(3, random_.between(40_fx, 70_fx), side_);
    pen_.going = before;
  }

  void wind(const Tempo& tempo) {
    pen_.going.width_m = tempo.width_m.draw(random_);
    const Fixed end_m = pen_.at_m() + tempo.length_m.draw(random_);
    while (pen_.at_m() < end_m) {
      if (random_.chance(tempo.hairpins)) {
        lone_hairpin();
      } else {
        any_bend(tempo);
      }
      if (random_.chance(tempo.linked)) {
        straight(random_.between(4_fx, 14_fx));
      } else if (random_.chance(tempo.crests)) {
        crest(random_.between(0.03_fx, 0.075_fx));
      } else {
        straight(tempo.straight_m.draw(random_));
      }
    }
  }

  void sweep() {
    pen_.going.width_m = style_.fast.width_m.high;
    pen_.going.slope = 0.03_fx;
    bend(fastest_grade, random_.between(30_fx, 38_fx), side_);
    pen_.going.slope = -0.03_fx;
    crest(0.035_fx);
  }

  /// The road breaks by a quarter to a third, then runs dead straight until the car has settled.
  void jump() {
    const Fixed slope = random_.between(0.125_fx, 0.15_fx);
    hold_slope(0.02_fx);
    pen_.straight(20_fx);
    const Fixed from_m = pen_.at_m();
    hold_slope(slope);
    pen_.straight(random_.between(36_fx, 48_fx));
    hold_slope(-slope);
    pen_.going.slope_step = slope * 2;
    pen_.straight(40_fx);
    mark(Stretch::Kind::jump, from_m);
    hold_slope(0_fx);
    pen_.going.slope_step = Going::smooth_slope_step;
    pen_.straight(random_.between(44_fx, 64_fx));
  }

  /// Follows a shore or a mountainside: in and out of bays, with `outer` always to the open side.
  void contour(int outer, Fixed length_m, const std::vector<int>& grades, Spread swing_deg) {
    constexpr Fixed open_side_room_m = 190_fx;
    pen_.going.room_m = open_side_room_m;
    const Fixed end_m = pen_.at_m() + length_m;
    // Turning towards the open side first puts the view in front of the driver.
    Fixed last_swing_deg = 8_fx;
    for (int side = outer; pen_.at_m() < end_m; side = -side) {
      const Fixed next_swing_deg = swing_deg.draw(random_);
      bend(random_.pick(grades), last_swing_deg + next_swing_deg, side);
      straight(random_.between(12_fx, 36_fx));
      last_swing_deg = next_swing_deg;
    }
  }

  void lakeside() {
    hold_slope(-0.08_fx);
    straight(24_fx);
    hold_slope(0_fx);
    straight(12_fx);
    const Fixed from_m = pen_.at_m();
    const int outer = next_side(40_fx);
    contour(outer, random_.between(180_fx, 300_fx), {5, 6, 6}, {12_fx, 28_fx});
    mark(Stretch::Kind::lakeside, from_m, outer);
    hold_slope(0.06_fx);
    straight(28_fx);
  }

  void cliff_shelf() {
    pen_.going.width_m = style_.technical.width_m.draw(random_);
    hold_slope(limit(pen_.going.slope, 0.05_fx));
    straight(20_fx);
    const Fixed from_m = pen_.at_m();
    const int outer = next_side(40_fx);
    contour(outer, random_.between(260_fx, 420_fx), {3, 3, 4, 4, 5}, {16_fx, 38_fx});
    mark(Stretch::Kind::cliff_shelf, from_m, outer);
  }

  /// A street with a square corner in the middle of it.
  void village() {
    hold_slope(limit(pen_.going.slope, 0.02_fx));
    straight(24_fx);
    const Fixed from_m = pen_.at_m();
    pen_.going.surface = style_.village_surface;
    pen_.going.width_m = style_.technical.width_m.high;
    straight(random_.between(28_fx, 44_fx));
    const Fixed kink_deg = random_.between(22_fx, 36_fx);
    bend(5, kink_deg, next_side(kink_deg));
    pen_.straight(random_.between(40_fx, 64_fx));
    const Fixed corner_deg = random_.between(78_fx, 95_fx);
    bend(2, corner_deg, next_side(corner_deg));
    pen_.straight(random_.between(56_fx, 84_fx));
    mark(Stretch::Kind::village, from_m);
  }

  /// Down into a valley, and square on to the stream at its bottom.
  void descend_to_stream() {
    hold_slope(-random_.between(0.05_fx, 0.09_fx));
    straight(random_.between(20_fx, 40_fx));
    const Fixed turn_deg = random_.between(40_fx, 70_fx);
    const int grade = random_.between(3, 4);
    bend(grade, turn_deg, next_side(turn_deg));
    pen_.going.room_m = 120_fx;
    pen_.straight(28_fx);
    hold_slope(0_fx);
  }

  void climb_from_stream() {
    pen_.going.no_recovery = false;
    pen_.going.surface = passage_.surface;
    hold_slope(random_.between(0.05_fx, 0.09_fx));
    pen_.straight(36_fx);
    const Fixed turn_deg = random_.between(30_fx, 55_fx);
    const int grade = random_.between(4, 5);
    bend(grade, turn_deg, next_side(turn_deg));
    straight(16_fx);
  }

  void bridge() {
    descend_to_stream();
    pen_.going.width_m = style_.technical.width_m.high;
    pen_.straight(16_fx);
    const Fixed from_m = pen_.at_m();
    pen_.going.no_recovery = true;
    pen_.straight(random_.between(20_fx, 36_fx));
    mark(Stretch::Kind::bridge, from_m);
    climb_from_stream();
  }

  void ford() {
    descend_to_stream();
    pen_.straight(12_fx);
    pen_.going.surface = Surface::shallow_water;
    pen_.going.no_recovery = true;
    pen_.straight(RoadPlan::point_spacing_m);  // A point's surface is that of the road after it.
    const Fixed from_m = pen_.at_m();
    pen_.straight(random_.between(6_fx, 12_fx));
    pen_.going.surface = passage_.surface;
    pen_.straight(RoadPlan::point_spacing_m);
    mark(Stretch::Kind::ford, from_m);
    climb_from_stream();
  }

  /// Zigzags up or down a hillside. The legs fan out, so the bank between them stays gentle.
  void hairpin_ladder() {
    pen_.going.width_m = style_.technical.width_m.high;
    hold_slope(random_.between(0.052_fx, 0.066_fx) * passage_.climb);
    int side = next_side(70_fx);
    bend(3, random_.between(60_fx, 75_fx), side);
    const Fixed from_m = pen_.at_m();
    for (int left = random_.between(2, 4); left > 0; --left) {
      straight(random_.between(56_fx, 96_fx));
      side = -side;
      hairpin(random_.between(150_fx, 165_fx), side);
    }
    straight(random_.between(40_fx, 60_fx));
    mark(Stretch::Kind::hairpin_ladder, from_m);
    bend(3, random_.between(60_fx, 80_fx), -side);
    straight(20_fx);
  }

  void start() {
    pen_.going.width_m = style_.fast.width_m.high;
    hold_slope(0_fx);
    pen_.straight(lead_in_length_m + 16_fx);
    hold_slope(-0.02_fx);
    pen_.straight(32_fx);
  }

  void finish() {
    pen_.going.width_m = style_.fast.width_m.high;
    hold_slope(0.01_fx);
    pen_.straight(56_fx);
    pen_.straight(run_off_length_m, Angle::from_degrees(random_.between(-4_fx, 4_fx)));
  }

  RoadPen& pen_;
  const RoadStyle& style_;
  const Passage& passage_;
  Angle course_;
  Random& random_;
  int side_ = 1;  ///< Of the last bend.
  std::vector<Stretch> stretches_;
};

}  // namespace

std::vector<Stretch> draw_passage(RoadPen& pen, const RoadStyle& style, const Passage& passage,
                                  Angle course, Random& random) {
  return PhraseWriter(pen, style, passage, course, random).write();
}

}  // namespace hairpin
