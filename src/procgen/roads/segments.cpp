#include "procgen/roads/segments.h"

#include <algorithm>

#include "procgen/roads/road_style.h"

namespace hairpin::procgen {
namespace {

/// Expands one segment into bends and straights. A side is 1 for left and -1 for right.
class SegmentGenerator {
 public:
  SegmentGenerator(RoadBuilder& builder, const RoadStyle& style, const Segment& segment,
                   Angle target_heading, Random& random)
      : builder_(builder),
        style_(style),
        segment_(segment),
        target_heading_(target_heading),
        random_(random) {}

  std::vector<content::Stretch> generate() {
    const Fixed from_m = builder_.at_m();
    builder_.params = {.slope = style_.slope.sample(random_) * segment_.climb,
                       .undulation = style_.undulation,
                       .width_m = style_.fast.width_m.sample(random_),
                       .surface = segment_.surface};
    side_ = random_.chance(0.5_fx) ? 1 : -1;
    switch (segment_.kind) {
      case SegmentKind::fast: winding_road(style_.fast); break;
      case SegmentKind::technical: winding_road(style_.technical); break;
      case SegmentKind::sweep: sweep(); break;
      case SegmentKind::jump: jump(); break;
      case SegmentKind::lakeside: lakeside(); break;
      case SegmentKind::village: village(); break;
      case SegmentKind::bridge: bridge(); break;
      case SegmentKind::ford: ford(); break;
      case SegmentKind::cliff_shelf: cliff_shelf(); break;
      case SegmentKind::hairpin_ladder: hairpin_ladder(); break;
      case SegmentKind::start: start(); break;
      case SegmentKind::finish: finish(); break;
    }
    if (segment_.setting) {
      stretches_.insert(stretches_.begin(), {*segment_.setting, from_m, builder_.at_m()});
    }
    return stretches_;
  }

 private:
  void add_stretch(content::Stretch::Kind kind, Fixed from_m, int side = 0) {
    constexpr std::array sides{content::Side::right, content::Side::none, content::Side::left};
    stretches_.push_back({kind, from_m, builder_.at_m(), sides[side + 1]});
  }

  /// Sets a constant slope, with no undulation.
  void hold_slope(Fixed slope) {
    builder_.params.slope = slope;
    builder_.params.undulation = 0_fx;
  }

  /// Chooses the side of the next bend. Sides mostly alternate, but the road never strays far from
  /// the target heading.
  int next_side(Fixed turn_deg) {
    constexpr Fixed max_deviation_deg = 120_fx;
    if (random_.chance(0.75_fx)) side_ = -side_;
    const Fixed deviation_deg = (builder_.heading() - target_heading_).degrees();
    if (abs(deviation_deg + turn_deg * side_) > max_deviation_deg)
      side_ = deviation_deg > 0_fx ? -1 : 1;
    return side_;
  }

  void bend(int grade, Fixed turn_deg, int side, Bend::Shape shape = Bend::Shape::even) {
    const Fixed radius_m =
        bend_radius_m(grade, builder_.params.surface) * random_.between(0.94_fx, 1.1_fx);
    builder_.bend({Angle::from_degrees(turn_deg * side), radius_m, shape});
  }

  void random_bend(const CurveProfile& profile) {
    constexpr Fixed changing_from_deg = 60_fx;
    const int grade = random_.pick(profile.grades);
    // A slow bend needs a larger angle for the driver to notice it.
    Fixed turn_deg = profile.turn_deg.sample(random_) + Fixed(std::max(4 - grade, 0) * 9);
    // Some bends are much longer, so that they can be driven in one slide.
    if (random_.chance(0.22_fx)) turn_deg = std::min(turn_deg * 1.9_fx, 128_fx);
    Bend::Shape shape = Bend::Shape::even;
    if (turn_deg > changing_from_deg && grade > 1 && random_.chance(0.35_fx)) {
      shape = random_.chance(0.5_fx) ? Bend::Shape::tightens : Bend::Shape::opens;
    }
    bend(grade, turn_deg, next_side(turn_deg), shape);
  }

  void hairpin(Fixed turn_deg, int side) {
    const Fixed radius_m = is_paved(builder_.params.surface) ? random_.between(8.5_fx, 10_fx)
                                                             : random_.between(10_fx, 11.5_fx);
    builder_.hairpin({Angle::from_degrees(turn_deg * side), radius_m});
  }

  /// Adds a straight that drifts slightly, on a radius of at least 700 m.
  void straight(Fixed length_m) {
    const Fixed drift_rad = random_.between(-length_m, length_m) / 700;
    builder_.straight(length_m, Angle::from_radians(drift_rad));
  }

  /// Adds a crest. The sharpest ones lift a car at full speed off the ground.
  void crest(Fixed slope_step) {
    const RoadParams before = builder_.params;
    const Fixed slope = random_.between(0.08_fx, 0.12_fx);
    hold_slope(slope + before.slope / 2);
    straight(random_.between(36_fx, 52_fx));
    hold_slope(before.slope / 2 - slope);
    builder_.params.slope_step = slope_step;
    straight(random_.between(40_fx, 52_fx));
    builder_.params = before;
  }

  void lone_hairpin() {
    const RoadParams before = builder_.params;
    hold_slope(limit(before.slope, 0.05_fx));
    straight(random_.between(28_fx, 48_fx));
    const Fixed turn_deg = random_.between(140_fx, 168_fx);
    const int side = next_side(turn_deg);
    hairpin(turn_deg, side);
    straight(random_.between(16_fx, 32_fx));
    side_ = -side;
    bend(3, random_.between(40_fx, 70_fx), side_);
    builder_.params = before;
  }

  void winding_road(const CurveProfile& profile) {
    builder_.params.width_m = profile.width_m.sample(random_);
    const Fixed end_m = builder_.at_m() + profile.length_m.sample(random_);
    while (builder_.at_m() < end_m) {
      if (random_.chance(profile.hairpin_chance)) {
        lone_hairpin();
      } else {
        random_bend(profile);
      }
      if (random_.chance(profile.link_chance)) {
        straight(random_.between(4_fx, 14_fx));
      } else if (random_.chance(profile.crest_chance)) {
        crest(random_.between(0.03_fx, 0.075_fx));
      } else {
        straight(profile.straight_m.sample(random_));
      }
    }
  }

  void sweep() {
    builder_.params.width_m = style_.fast.width_m.high;
    builder_.params.slope = 0.03_fx;
    bend(fastest_grade, random_.between(30_fx, 38_fx), side_);
    builder_.params.slope = -0.03_fx;
    crest(0.035_fx);
  }

  /// Adds a jump: the slope drops by 25 to 30%, and the landing is straight until the car has
  /// settled.
  void jump() {
    const Fixed slope = random_.between(0.125_fx, 0.15_fx);
    hold_slope(0.02_fx);
    builder_.straight(20_fx);
    const Fixed from_m = builder_.at_m();
    hold_slope(slope);
    builder_.straight(random_.between(36_fx, 48_fx));
    hold_slope(-slope);
    builder_.params.slope_step = slope * 2;
    builder_.straight(40_fx);
    add_stretch(content::Stretch::Kind::jump, from_m);
    hold_slope(0_fx);
    builder_.params.slope_step = RoadParams::smooth_slope_step;
    builder_.straight(random_.between(44_fx, 64_fx));
  }

  /// Winds in and out along a shore or a mountainside. `outer` is the side that stays open.
  void follow_contour(int outer, Fixed length_m, const std::vector<int>& grades,
                      Interval swing_deg) {
    constexpr Fixed open_side_clearance_m = 190_fx;
    builder_.params.clearance_m = open_side_clearance_m;
    const Fixed end_m = builder_.at_m() + length_m;
    // Turning towards the open side first puts the view in front of the driver.
    Fixed last_swing_deg = 8_fx;
    for (int side = outer; builder_.at_m() < end_m; side = -side) {
      const Fixed next_swing_deg = swing_deg.sample(random_);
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
    const Fixed from_m = builder_.at_m();
    const int outer = next_side(40_fx);
    follow_contour(outer, random_.between(180_fx, 300_fx), {5, 6, 6}, {12_fx, 28_fx});
    add_stretch(content::Stretch::Kind::lakeside, from_m, outer);
    hold_slope(0.06_fx);
    straight(28_fx);
  }

  void cliff_shelf() {
    builder_.params.width_m = style_.technical.width_m.sample(random_);
    hold_slope(limit(builder_.params.slope, 0.05_fx));
    straight(20_fx);
    const Fixed from_m = builder_.at_m();
    const int outer = next_side(40_fx);
    follow_contour(outer, random_.between(260_fx, 420_fx), {3, 3, 4, 4, 5}, {16_fx, 38_fx});
    add_stretch(content::Stretch::Kind::cliff_shelf, from_m, outer);
  }

  /// Adds a village street with a square corner in the middle.
  void village() {
    hold_slope(limit(builder_.params.slope, 0.02_fx));
    straight(24_fx);
    const Fixed from_m = builder_.at_m();
    builder_.params.surface = style_.village_surface;
    builder_.params.width_m = style_.technical.width_m.high;
    straight(random_.between(28_fx, 44_fx));
    const Fixed kink_deg = random_.between(22_fx, 36_fx);
    bend(5, kink_deg, next_side(kink_deg));
    builder_.straight(random_.between(40_fx, 64_fx));
    const Fixed corner_deg = random_.between(78_fx, 95_fx);
    bend(2, corner_deg, next_side(corner_deg));
    builder_.straight(random_.between(56_fx, 84_fx));
    add_stretch(content::Stretch::Kind::village, from_m);
  }

  /// Descends into a valley and meets the stream at a right angle.
  void descend_to_stream() {
    hold_slope(-random_.between(0.05_fx, 0.09_fx));
    straight(random_.between(20_fx, 40_fx));
    const Fixed turn_deg = random_.between(40_fx, 70_fx);
    const int grade = random_.between(3, 4);
    bend(grade, turn_deg, next_side(turn_deg));
    builder_.params.clearance_m = 120_fx;
    builder_.straight(28_fx);
    hold_slope(0_fx);
  }

  void climb_from_stream() {
    builder_.params.no_recovery = false;
    builder_.params.surface = segment_.surface;
    hold_slope(random_.between(0.05_fx, 0.09_fx));
    builder_.straight(36_fx);
    const Fixed turn_deg = random_.between(30_fx, 55_fx);
    const int grade = random_.between(4, 5);
    bend(grade, turn_deg, next_side(turn_deg));
    straight(16_fx);
  }

  void bridge() {
    descend_to_stream();
    builder_.params.width_m = style_.technical.width_m.high;
    builder_.straight(16_fx);
    const Fixed from_m = builder_.at_m();
    builder_.params.no_recovery = true;
    builder_.straight(random_.between(20_fx, 36_fx));
    add_stretch(content::Stretch::Kind::bridge, from_m);
    climb_from_stream();
  }

  void ford() {
    descend_to_stream();
    builder_.straight(12_fx);
    builder_.params.surface = content::Surface::shallow_water;
    builder_.params.no_recovery = true;
    // A point's surface applies to the road after it.
    builder_.straight(content::RoadPlan::point_spacing_m);
    const Fixed from_m = builder_.at_m();
    builder_.straight(random_.between(6_fx, 12_fx));
    builder_.params.surface = segment_.surface;
    builder_.straight(content::RoadPlan::point_spacing_m);
    add_stretch(content::Stretch::Kind::ford, from_m);
    climb_from_stream();
  }

  /// Adds switchbacks up or down a hillside. The legs fan out, so that the bank between them stays
  /// gentle.
  void hairpin_ladder() {
    builder_.params.width_m = style_.technical.width_m.high;
    hold_slope(random_.between(0.052_fx, 0.066_fx) * segment_.climb);
    int side = next_side(70_fx);
    bend(3, random_.between(60_fx, 75_fx), side);
    const Fixed from_m = builder_.at_m();
    for (int left = random_.between(2, 4); left > 0; --left) {
      straight(random_.between(56_fx, 96_fx));
      side = -side;
      hairpin(random_.between(150_fx, 165_fx), side);
    }
    straight(random_.between(40_fx, 60_fx));
    add_stretch(content::Stretch::Kind::hairpin_ladder, from_m);
    bend(3, random_.between(60_fx, 80_fx), -side);
    straight(20_fx);
  }

  void start() {
    builder_.params.width_m = style_.fast.width_m.high;
    hold_slope(0_fx);
    builder_.straight(lead_in_length_m + 16_fx);
    hold_slope(-0.02_fx);
    builder_.straight(32_fx);
  }

  void finish() {
    builder_.params.width_m = style_.fast.width_m.high;
    hold_slope(0.01_fx);
    builder_.straight(56_fx);
    builder_.straight(run_off_length_m, Angle::from_degrees(random_.between(-4_fx, 4_fx)));
  }

  RoadBuilder& builder_;
  const RoadStyle& style_;
  const Segment& segment_;
  Angle target_heading_;
  Random& random_;
  int side_ = 1;  ///< The side of the last bend.
  std::vector<content::Stretch> stretches_;
};

}  // namespace

std::vector<content::Stretch> generate_segment(RoadBuilder& builder, const RoadStyle& style,
                                               const Segment& segment, Angle target_heading,
                                               Random& random) {
  return SegmentGenerator(builder, style, segment, target_heading, random).generate();
}

}  // namespace hairpin::procgen
