#include "procgen/roadside/rules/rules.h"

#include <algorithm>

namespace hairpin::procgen {
namespace {

/// No bale comes nearer to the centre line than this.
constexpr Fixed min_chicane_gap_m = 2_fx;

/// Builds a wall across the road on one side, from `tip_m` off the centre line to far enough out
/// that going round it is slower than the chicane.
void add_bale_wall(PropPlacer& placer, Fixed at_m, int side, Fixed tip_m, Vec2 ahead) {
  using Signal = RoadsideProp::Signal;
  constexpr Fixed beyond_edge_m = 9_fx, max_step_m = 2.5_fx;
  const Fixed half_m = volume_of(RoadsideProp::Kind::bale_wall).half_width_m;
  const Vec3 middle = placer.route().position_at(at_m);
  const Fixed edge_m = placer.route().width_at(at_m) / 2;
  const Vec2 outwards = right_of(ahead) * side;
  for (Fixed out_m = tip_m + half_m; out_m < edge_m + beyond_edge_m; out_m += half_m * 2) {
    const Vec2 point = flat(middle) + outwards * out_m;
    const RoadsidePosition beside = placer.survey().nearest(point);
    const bool is_tip = out_m == tip_m + half_m;
    const bool by_other_road = abs(beside.at_m - at_m) > 20_fx && beside.from_edge_m < 3_fx;
    const Fixed ground_m = std::min(placer.on_ground(point - outwards * half_m).y,
                                    placer.on_ground(point + outwards * half_m).y);
    if (!is_tip && (by_other_road || abs(ground_m - middle.y) > max_step_m)) return;
    const Signal arrow = side > 0 ? Signal::left : Signal::right;
    placer.add({.kind = RoadsideProp::Kind::bale_wall,
                .foot = at_height(point, is_tip ? std::max(ground_m, middle.y - 0.3_fx) : ground_m),
                .heading = heading_of(-ahead),
                .variant = variant_for(out_m < tip_m + half_m * 4 ? arrow : Signal::none)});
  }
}

}  // namespace

void place_chicanes(PropPlacer& placer) {
  const content::Route& route = placer.route();
  for (const content::Stretch& stretch : placer.plan().stretches) {
    if (stretch.kind != content::Stretch::Kind::chicane) continue;
    const RouteRange range = placer.survey().clipped(stretch.from_m, stretch.to_m);
    if (range.length_m() < 16_fx) continue;
    const Vec2 entry = flat(route.position_at(range.from_m));
    const Vec2 chord = unit(flat(route.position_at(range.to_m)) - entry);
    const Fixed swerve_m = abs(cross(chord, flat(route.position_at(range.middle_m())) - entry));
    // With their tips at half the swerve, the walls leave no gap on any straight line.
    const auto wall = [&](Fixed at_m, int side) {
      const Fixed max_tip_m = route.width_at(at_m) / 2 + PropPlacer::hazard_gap_m;
      add_bale_wall(placer, at_m, side,
                    std::max(std::min(swerve_m / 2, max_tip_m), min_chicane_gap_m),
                    placer.survey().direction_at(at_m));
    };
    const int side = stretch.rightwards();
    wall(range.from_m, side);
    wall(range.middle_m(), -side);
    wall(range.to_m, side);
    for (const int edge : {-1, 1}) {
      placer.place_sign(RoadsideProp::Kind::warning_board, {range.from_m - 70_fx, edge, 1.8_fx},
                        0_deg, variant_for(RoadsideProp::Signal::none));
    }
  }
}

}  // namespace hairpin::procgen
