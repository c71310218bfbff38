#include "procgen/roads/segments.h"

#include <algorithm>
#include <vector>

#include "procgen/roads/place_segments.h"

namespace hairpin::procgen {
namespace {

/// Adds a bend whose outside is lower than its inside, so that a car runs wide.
void write_bad_camber(SegmentWriter& road) {
  constexpr Fixed camber = 0.1_fx;
  road.run_up(90, 150);
  road.hold_slope(std::min(road.builder.params.slope, -0.04_fx));
  const Fixed from_m = road.at_m();
  const int side = road.any_bend(2, 3, 80, 115);
  road.features.cambers.push_back({-camber * side, from_m, road.at_m()});
  road.straight(30, 60);
}

/// Adds a bend that begins fast and ends slow.
void write_tightens(SegmentWriter& road) {
  road.run_up(110, 180);
  road.any_bend(2, 2, 105, 140, Bend::Shape::tightens);
  road.straight(24, 56);
}

void write_lone_hairpin(SegmentWriter& road) {
  road.level_off(0.05_fx);
  road.run_up(90, 170);
  const Fixed turn_deg = road.between(138, 168);
  const int side = road.next_side(turn_deg);
  road.hairpin(turn_deg, side);
  road.straight(20, 70);
  const int grade = road.random.between(2, 5);
  road.bend(grade, road.between(35, 75), -side);
  road.straight(16, 40);
}

/// Adds a crest that hides a slow bend.
void write_blind_crest(SegmentWriter& road) {
  road.straight(50, 100);
  road.builder.crest(road.random.between(0.95_fx, 1.15_fx));
  road.straight(12, 28);
  road.any_bend(2, 3, 75, 110);
  road.straight(24, 56);
}

/// Adds a corner for which every car must brake hard.
void write_slow_corner(SegmentWriter& road) {
  road.run_up(70, 150);
  if (road.random.chance(0.35_fx)) {
    road.any_bend(2, 2, 100, 130, Bend::Shape::tightens);
  } else {
    road.any_bend(1, 2, 82, 118);
  }
}

void write_ordinary_bend(SegmentWriter& road, const RoadType& type) {
  constexpr Fixed changing_from_deg = 60_fx;
  const int grade = road.random.pick(type.grades);
  // A slow bend needs a larger angle for the driver to notice it.
  Fixed turn_deg = type.turn_deg.sample(road.random) + Fixed(std::max(4 - grade, 0) * 9);
  // Some bends are much longer, so that they can be driven in one slide.
  if (road.random.chance(0.22_fx)) turn_deg = std::min(turn_deg * 1.9_fx, 128_fx);
  Bend::Shape shape = Bend::Shape::even;
  if (turn_deg > changing_from_deg && grade > 1 && road.random.chance(0.35_fx))
    shape = road.random.chance(0.6_fx) ? Bend::Shape::tightens : Bend::Shape::opens;
  road.bend(grade, turn_deg, road.next_side(turn_deg), shape);
}

void write_bends(SegmentWriter& road, const RoadType& type, Fixed length_m) {
  const Fixed end_m = road.at_m() + length_m;
  while (road.at_m() < end_m) {
    if (road.at_m() - road.features.last_slow_corner_m > type.max_fast_m) {
      write_slow_corner(road);
    } else {
      write_ordinary_bend(road, type);
    }
    // The next segment has its own approach.
    if (road.at_m() >= end_m || road.random.chance(type.link_chance)) {
      road.straight(8, 16);
    } else if (!road.random.chance(type.crest_chance)) {
      road.straight(type.straight_m.low.round(), type.straight_m.high.round());
    } else if (road.random.chance(0.2_fx)) {
      road.builder.dip(road.random.between(0.8_fx, 1.1_fx));
      road.straight(8, 24);
    } else {
      road.builder.crest(road.random.between(0.85_fx, 1.25_fx));
      road.straight(8, 32);
    }
  }
}

void write_long_straight(SegmentWriter& road) {
  road.straight(120, 200);
  if (road.random.chance(0.5_fx)) road.builder.crest(0.9_fx);
  road.straight(130, 220);
}

/// Adds an easy bend, followed by a crest.
void write_sweep(SegmentWriter& road) {
  road.builder.params.slope = 0.03_fx;
  road.any_bend(fastest_grade, fastest_grade, 30, 40);
  road.builder.params.slope = -0.03_fx;
  road.straight(12, 24);
  road.builder.crest(0.9_fx);
  road.straight(24, 44);
}

/// Adds a banked bend that is long enough to hold a slide for several seconds.
void write_long_bend(SegmentWriter& road) {
  constexpr Fixed banking = 0.03_fx;
  road.straight(30, 70);
  const Fixed from_m = road.at_m();
  const int side = road.any_bend(3, 4, 135, 170);
  road.features.cambers.push_back({banking * side, from_m, road.at_m()});
  road.straight(30, 70);
}

/// Adds linked bends that become slower one by one, so that a late entry spoils them all.
void write_esses(SegmentWriter& road) {
  road.straight(30, 70);
  int grade = road.random.between(4, fastest_grade);
  int side = road.next_side(50_fx);
  for (int left = road.random.between(3, 5); left > 0; --left, side = -side) {
    road.bend(grade, road.between(30, 50) + Fixed((fastest_grade - grade) * 10), side);
    road.straight(4, 14);
    grade = std::max(grade - road.random.between(0, 2), 2);
  }
  road.straight(20, 40);
}

void write_slippery_bend(SegmentWriter& road, content::Surface patch) {
  const content::Surface surface = road.builder.params.surface;
  road.run_up(70, 130);
  road.builder.params.surface = patch;
  road.straight(16, 32);
  road.any_bend(2, 3, 70, 110);
  road.straight(8, 20);
  road.builder.params.surface = surface;
  road.straight(30, 50);
}

/// Adds switchbacks up or down a hillside. The legs fan out, so that the bank between them stays
/// gentle, and some have bends of their own.
void write_hairpin_ladder(SegmentWriter& road) {
  const int climb = road.builder.params.slope < 0_fx ? -1 : 1;
  road.hold_slope(road.random.between(0.05_fx, 0.066_fx) * climb);
  int side = road.any_bend(2, 5, 50, 80);
  const Fixed from_m = road.at_m();
  for (int left = road.random.between(2, 4); left > 0; --left) {
    side = -side;
    if (road.random.chance(0.55_fx)) {
      const Fixed kink_deg = road.between(22, 40);
      for (const int way : {side, -side}) {
        road.straight(8, 24);
        const int grade = road.random.between(3, fastest_grade);
        road.bend(grade, kink_deg, -way);
      }
      road.straight(24, 44);
    } else {
      road.straight(52, 130);
    }
    road.hairpin(road.between(142, 166), side);
  }
  road.straight(40, 80);
  road.add_stretch(content::Stretch::Kind::hairpin_ladder, from_m);
  const int grade = road.random.between(2, 5);
  road.bend(grade, road.between(45, 85), -side);
  road.straight(16, 36);
}

/// Adds a jump, up to where a car lands.
void write_take_off(SegmentWriter& road, Fixed size) {
  road.hold_slope(0.01_fx);
  road.builder.straight(road.between(40, 64) * size);
  const Fixed from_m = road.at_m();
  road.builder.jump(size * road.random.between(0.96_fx, 1.02_fx));
  road.add_stretch(content::Stretch::Kind::jump, from_m);
  road.hold_slope(0_fx);
}

/// The landing is straight until the car has settled.
void write_jump(SegmentWriter& road, Fixed size) {
  write_take_off(road, size);
  road.builder.straight(road.between(44, 60) * size);
}

/// A car cannot brake in the air, so the driver must slow down before this jump.
void write_jump_into_bend(SegmentWriter& road) {
  write_take_off(road, 0.92_fx);
  road.builder.straight(road.between(12, 20));
  road.any_bend(3, 4, 60, 85);
  road.straight(30, 60);
}

/// Adds crests and small jumps in a row, with fast bends between them.
void write_crests(SegmentWriter& road) {
  for (int left = road.random.between(2, 3); left > 0; --left) {
    if (road.random.chance(0.35_fx)) {
      write_jump(road, 0.72_fx);
    } else {
      road.builder.crest(road.random.between(1_fx, 1.3_fx));
      road.straight(8, 24);
    }
    road.any_bend(4, fastest_grade, 22, 48);
    road.straight(8, 20);
  }
}

void write_dip(SegmentWriter& road) {
  road.straight(40, 80);
  road.builder.dip(road.random.between(1.1_fx, 1.3_fx));
  road.straight(16, 36);
  road.any_bend(2, 4, 55, 90);
  road.straight(20, 40);
}

void write_chicane(SegmentWriter& road) {
  road.run_up(110, 180);
  road.level_off(0.03_fx);
  road.narrow_to(5.4_fx);
  road.builder.straight(28_fx);
  road.features.stretches.push_back(road.builder.chicane(side_of(road.next_side(0_fx))));
  road.features.last_slow_corner_m = road.at_m();
  road.builder.straight(road.between(36, 60));
}

void write_start(SegmentWriter& road) {
  road.builder.params.width_m = std::max(road.builder.params.width_m, min_control_width_m);
  road.hold_slope(0_fx);
  road.builder.straight(lead_in_length_m + 16_fx);
  road.hold_slope(-0.02_fx);
  road.builder.straight(32_fx);
}

void write_finish(SegmentWriter& road) {
  road.builder.params.width_m = std::max(road.builder.params.width_m, min_control_width_m);
  road.hold_slope(0.01_fx);
  road.builder.straight(56_fx);
  road.builder.straight(run_off_length_m, Angle::from_degrees(road.between(-4, 4)));
}

void write_geometry(SegmentWriter& road, const Segment& previous, const Segment& segment) {
  switch (segment.kind) {
    case SegmentKind::bends: write_bends(road, *segment.road, segment.length_m); break;
    case SegmentKind::straight: write_long_straight(road); break;
    case SegmentKind::sweep: write_sweep(road); break;
    case SegmentKind::long_bend: write_long_bend(road); break;
    case SegmentKind::esses: write_esses(road); break;
    case SegmentKind::tightens: write_tightens(road); break;
    case SegmentKind::bad_camber: write_bad_camber(road); break;
    case SegmentKind::slippery_bend: write_slippery_bend(road, segment.patch); break;
    case SegmentKind::hairpin: write_lone_hairpin(road); break;
    case SegmentKind::hairpin_ladder: write_hairpin_ladder(road); break;
    case SegmentKind::blind_crest: write_blind_crest(road); break;
    case SegmentKind::crests: write_crests(road); break;
    case SegmentKind::dip: write_dip(road); break;
    case SegmentKind::small_jump: write_jump(road, 0.72_fx); break;
    case SegmentKind::jump: write_jump(road, 1_fx); break;
    case SegmentKind::big_jump: write_jump(road, 1.25_fx); break;
    case SegmentKind::jump_into_bend: write_jump_into_bend(road); break;
    case SegmentKind::chicane: write_chicane(road); break;
    case SegmentKind::gate: write_gate(road); break;
    case SegmentKind::cutting: write_cutting(road); break;
    case SegmentKind::bridge: write_bridge(road); break;
    case SegmentKind::ford: write_ford(road); break;
    case SegmentKind::tunnel: write_tunnel(road); break;
    case SegmentKind::lakeside: write_lakeside(road); break;
    case SegmentKind::cliff_shelf: write_cliff_shelf(road); break;
    case SegmentKind::village: write_village(road); break;
    case SegmentKind::farmyard: write_farmyard(road); break;
    case SegmentKind::over_crossroads: write_over_crossroads(road); break;
    case SegmentKind::turn_off:
    case SegmentKind::t_junction:
    case SegmentKind::crossroads:
    case SegmentKind::fork:
    case SegmentKind::acute: write_junction(road, previous, segment); break;
    case SegmentKind::start: write_start(road); break;
    case SegmentKind::finish: write_finish(road); break;
  }
}

bool has_own_setting(SegmentKind kind) {
  return kind == SegmentKind::lakeside || kind == SegmentKind::cliff_shelf ||
         kind == SegmentKind::village || kind == SegmentKind::farmyard;
}

/// Extends the last stretch of the same setting if it reaches this far, and otherwise adds one.
void extend_setting(SegmentWriter& road, content::Stretch::Kind setting, Fixed from_m) {
  std::vector<content::Stretch>& stretches = road.features.stretches;
  const auto before = std::ranges::find_if(stretches, [&](const content::Stretch& stretch) {
    return stretch.kind == setting && stretch.to_m == from_m;
  });
  if (before == stretches.end()) {
    road.add_stretch(setting, from_m);
  } else {
    before->to_m = road.at_m();
  }
}

}  // namespace

void write_segment(SegmentWriter& road, const Segment& previous, const Segment& segment) {
  const Fixed from_m = road.at_m();
  if (road.features.roads.empty() || segment.road != previous.road)
    road.features.roads.push_back({from_m, segment.road->road_class, segment.road->verges});
  road.follow(segment);
  write_geometry(road, previous, segment);
  if (segment.setting && !has_own_setting(segment.kind))
    extend_setting(road, *segment.setting, from_m);
}

}  // namespace hairpin::procgen
