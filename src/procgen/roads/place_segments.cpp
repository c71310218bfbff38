#include "procgen/roads/place_segments.h"

#include <algorithm>
#include <array>
#include <vector>

namespace hairpin::procgen {
namespace {

using StretchKind = content::Stretch::Kind;

void pass_gateposts(SegmentWriter& road) {
  const Fixed width_m = road.builder.params.width_m;
  road.narrow_to(road.random.between(4_fx, 4.4_fx));
  road.builder.straight(std::max((width_m - 4_fx) * 8, 16_fx) + 4_fx);
  road.features.hazards.push_back({content::Hazard::Kind::gate, road.at_m()});
  road.builder.straight(8_fx);
  road.builder.params.width_m = width_m;
}

/// Descends into a valley and meets the stream at a right angle, on a level road `width_m` wide.
void descend_to_stream(SegmentWriter& road, Fixed width_m) {
  road.hold_slope(-road.random.between(0.05_fx, 0.09_fx));
  road.straight(30, 90);
  if (road.random.chance(0.5_fx)) {
    road.any_bend(2, 2, 75, 100);
  } else {
    road.any_bend(3, 5, 35, 70);
  }
  road.builder.params.clearance_m = 120_fx;
  road.narrow_to(width_m);
  road.builder.straight(20_fx);
  road.hold_slope(0_fx);
  road.builder.straight(16_fx);
}

void climb_from_stream(SegmentWriter& road, const RoadParams& before) {
  road.builder.params.no_recovery = false;
  road.hold_slope(road.random.between(0.05_fx, 0.09_fx));
  road.builder.straight(8_fx);
  road.builder.params.width_m = before.width_m;
  road.builder.straight(road.between(24, 36));
  road.any_bend(2, 5, 40, 80);
  road.straight(16, 32);
}

/// Winds in and out along a shore or a mountainside, and adds its stretch.
void follow_contour(SegmentWriter& road, StretchKind kind, Fixed length_m,
                    const std::vector<int>& grades, Interval swing_deg) {
  constexpr Fixed open_side_clearance_m = 190_fx;
  road.builder.params.clearance_m = open_side_clearance_m;
  const Fixed from_m = road.at_m();
  const int open_side = road.next_side(40_fx);
  // Turning towards the open side first puts the view in front of the driver.
  Fixed last_swing_deg = 8_fx;
  for (int side = open_side; road.at_m() < from_m + length_m; side = -side) {
    const Fixed next_swing_deg = swing_deg.sample(road.random);
    road.bend(road.random.pick(grades), last_swing_deg + next_swing_deg, side);
    road.straight(12, 44);
    last_swing_deg = next_swing_deg;
  }
  road.add_stretch(kind, from_m, open_side);
}

void turn_square_at(SegmentWriter& road, JunctionKind kind) {
  const Fixed from_m = road.at_m();
  road.square(road.next_side(90_fx));
  road.features.junctions.push_back({kind, from_m, road.at_m()});
}

/// Adds the turn of a junction. `is_turning_off` tells which of its two roads carries on.
void turn_at_junction(SegmentWriter& road, SegmentKind kind, bool is_turning_off) {
  const Fixed from_m = road.at_m();
  switch (kind) {
    case SegmentKind::fork:
      road.any_bend(2, 3, 38, 56);
      road.features.junctions.push_back({JunctionKind::fork, from_m, road.at_m()});
      break;
    case SegmentKind::acute: {
      const Fixed turn_deg = road.between(128, 148);
      road.hairpin(turn_deg, road.next_side(turn_deg));
      road.features.junctions.push_back(
          {is_turning_off ? JunctionKind::turn_off : JunctionKind::t_junction, from_m,
           road.at_m()});
      break;
    }
    case SegmentKind::turn_off: turn_square_at(road, JunctionKind::turn_off); break;
    case SegmentKind::t_junction: turn_square_at(road, JunctionKind::t_junction); break;
    default: turn_square_at(road, JunctionKind::crossroads); break;
  }
}

}  // namespace

void write_gate(SegmentWriter& road) {
  road.straight(30, 70);
  road.any_bend(3, 5, 35, 70);
  pass_gateposts(road);
  road.straight(24, 48);
}

void write_cutting(SegmentWriter& road) {
  road.straight(30, 60);
  road.narrow_to(road.random.between(3.9_fx, 4.4_fx));
  road.builder.straight(32_fx);
  std::vector<RoadSpan>& spans = road.features.roads;
  RoadSpan outside = spans.back();
  spans.push_back({road.at_m(), outside.road, {content::Verge::bank}});
  for (int left = road.random.between(2, 3); left > 0; --left) {
    road.any_bend(3, 5, 28, 60);
    road.straight(12, 32);
  }
  outside.from_m = road.at_m();
  spans.push_back(outside);
}

void write_bridge(SegmentWriter& road) {
  const RoadParams before = road.builder.params;
  descend_to_stream(road, road.random.between(4.1_fx, 4.9_fx));
  const Fixed from_m = road.at_m();
  road.builder.params.no_recovery = true;
  road.builder.straight(road.between(20, 36));
  road.add_stretch(StretchKind::bridge, from_m);
  climb_from_stream(road, before);
}

void write_ford(SegmentWriter& road) {
  const RoadParams before = road.builder.params;
  descend_to_stream(road, 6.5_fx);
  road.builder.params.surface = content::Surface::shallow_water;
  road.builder.params.no_recovery = true;
  // A point's surface applies to the road after it.
  road.builder.straight(content::RoadPlan::point_spacing_m);
  const Fixed from_m = road.at_m();
  road.builder.straight(road.between(6, 12));
  road.builder.params.surface = before.surface;
  road.builder.straight(content::RoadPlan::point_spacing_m);
  road.add_stretch(StretchKind::ford, from_m);
  climb_from_stream(road, before);
}

void write_tunnel(SegmentWriter& road) {
  road.level_off(0.03_fx);
  road.builder.params.width_m = road.random.between(5.6_fx, 6.4_fx);
  // The hill above the tunnel needs room.
  road.builder.params.clearance_m = 120_fx;
  road.builder.straight(road.between(48, 80));
  const Fixed from_m = road.at_m();
  road.builder.straight(road.between(28, 48));
  if (road.random.chance(0.65_fx)) road.any_bend(5, fastest_grade, 20, 40);
  road.builder.straight(road.between(32, 60));
  road.add_stretch(StretchKind::tunnel, from_m);
  road.builder.straight(road.between(32, 48));
  road.any_bend(2, 3, 65, 105);
  road.straight(20, 40);
}

void write_lakeside(SegmentWriter& road) {
  road.hold_slope(-0.08_fx);
  road.straight(24, 32);
  road.hold_slope(0_fx);
  road.builder.straight(16_fx);
  follow_contour(road, StretchKind::lakeside, road.between(220, 360), {4, 5, 5, 6, 6},
                 {12_fx, 32_fx});
  road.hold_slope(0.06_fx);
  road.straight(28, 36);
}

void write_cliff_shelf(SegmentWriter& road) {
  road.narrow_to(road.random.between(5_fx, 6.2_fx));
  road.level_off(0.05_fx);
  road.straight(20, 32);
  follow_contour(road, StretchKind::cliff_shelf, road.between(280, 460), {2, 3, 3, 4, 4, 5},
                 {16_fx, 46_fx});
}

void write_village(SegmentWriter& road) {
  constexpr std::array junctions{JunctionKind::turn_off, JunctionKind::t_junction,
                                 JunctionKind::crossroads};
  road.level_off(0.025_fx);
  road.straight(24, 48);
  const Fixed from_m = road.at_m();
  road.builder.params.surface = road.style.village_surface;
  road.builder.params.width_m = road.random.between(5.2_fx, 6.4_fx);
  road.straight(28, 56);
  if (road.random.chance(0.6_fx)) {
    road.any_bend(3, 5, 22, 44);
    road.builder.straight(road.between(32, 56));
  }
  turn_square_at(road, road.random.pick(junctions));
  road.builder.straight(road.between(56, 84));
  if (road.random.chance(0.6_fx)) {
    road.narrow_to(road.random.between(4.4_fx, 5.2_fx));
    road.any_bend(1, 3, 50, 90);
    road.builder.straight(road.between(36, 60));
  }
  road.add_stretch(StretchKind::village, from_m);
}

void write_farmyard(SegmentWriter& road) {
  const RoadParams before = road.builder.params;
  const Fixed fields_from_m = road.at_m();
  road.level_off(0.015_fx);
  road.straight(50, 90);
  pass_gateposts(road);
  const Fixed from_m = road.at_m();
  road.builder.params.surface = road.style.yard_surface;
  road.builder.params.width_m = road.random.between(5.2_fx, 6_fx);
  road.builder.straight(road.between(24, 36));
  const int side = road.next_side(90_fx);
  road.square(side);
  road.builder.straight(road.between(24, 40));
  if (road.random.chance(0.65_fx)) {
    const int grade = road.random.between(1, 2);
    road.bend(grade, road.between(55, 90), -side);
    road.builder.straight(road.between(16, 28));
  }
  road.add_stretch(StretchKind::farmyard, from_m);
  road.builder.params.surface = before.surface;
  road.builder.params.width_m = before.width_m;
  road.straight(36, 56);
  road.add_stretch(StretchKind::open, fields_from_m);
}

void write_over_crossroads(SegmentWriter& road) {
  road.level_off(0.02_fx);
  road.builder.straight(road.between(56, 96));
  road.features.junctions.push_back({JunctionKind::crossroads, road.at_m(), road.at_m()});
  road.builder.straight(road.between(44, 68));
}

void write_junction(SegmentWriter& road, const Segment& from, const Segment& to) {
  // The mouth of a narrow road flares, so that a car can turn into it.
  constexpr Fixed min_mouth_m = 5.6_fx;
  const bool is_turning_off = to.kind == SegmentKind::turn_off || to.kind == SegmentKind::fork ||
                              (to.kind != SegmentKind::t_junction && to.width_m < from.width_m);
  road.follow(from);
  road.run_up(70, 150);
  road.level_off(0.025_fx);
  road.builder.straight(16_fx);

  // The road that carries on gives the turn its surface and its width.
  const Segment& through = is_turning_off ? from : to;
  const Fixed turn_from_m = road.at_m();
  road.builder.params.surface = through.road->surface;
  road.builder.params.width_m = std::max(through.width_m, min_mouth_m);
  road.builder.params.width_step_m = 0.7_fx;
  turn_at_junction(road, to.kind, is_turning_off);
  if (to.road != from.road)
    road.features.roads.back().from_m = is_turning_off ? road.at_m() : turn_from_m;

  road.builder.params.surface = to.road->surface;
  road.builder.params.width_m = to.width_m;
  road.builder.straight(road.between(40, 64));
}

}  // namespace hairpin::procgen
