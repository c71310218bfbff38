#include "procgen/roadside/rules/rules.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace hairpin::procgen {
namespace {

/// Adds a prop with its nearest face at `position`. It is level with the road, even beside a ditch
/// or a drop, so that it shows and a car cannot pass over it.
RoadsideProp add_at_edge(PropPlacer& placer, RoadsideProp prop, RoadsidePosition position) {
  prop = placer.backed_off(prop, position);
  if (!placer.survey().site_at(position.at_m).bridge)
    prop.foot.y = placer.on_ground(placer.survey().point_at({position.at_m, position.side})).y;
  placer.add(prop);
  return prop;
}

void add_rocks(PropPlacer& placer, Random& random, RoadsidePosition position) {
  const auto boulder = [&](RoadsidePosition where, Fixed min_scale, Fixed max_scale) {
    const Angle turn = Angle::from_turns(random.fraction());
    RoadsideProp prop = placer.prop_at(RoadsideProp::Kind::boulder, where, turn);
    prop.variant = random_variant(random);
    prop.scale = random.between(min_scale, max_scale);
    return prop;
  };
  add_at_edge(placer, boulder(position, 1_fx, 1.2_fx), position);
  for (const Fixed along_m : {-3.2_fx, -1.7_fx, 1.7_fx, 3.2_fx}) {
    RoadsidePosition beside = position;
    beside.at_m += along_m;
    beside.from_edge_m += random.between(0.05_fx, 0.5_fx);
    const Fixed scale = 1_fx - abs(along_m) * 0.13_fx;
    const RoadsideProp prop = boulder(beside, scale - 0.1_fx, scale + 0.15_fx);
    if (placer.gap_m(placer.backed_off(prop, beside)) >= PropPlacer::hazard_gap_m)
      add_at_edge(placer, prop, beside);
  }
}

/// Runs a wall or fence out from a gate post, until it meets water, a steep slope or a road.
void add_gate_wing(PropPlacer& placer, Vec3 post, Vec2 outwards, int side) {
  constexpr Fixed span_m = 2_fx, max_step_m = 2.2_fx;
  constexpr int max_spans = 10;
  std::vector<Vec3> feet{post};
  for (int span = 1; span <= max_spans; ++span) {
    const Vec2 point = flat(post) + outwards * span_m * span;
    const TerrainSample ground = placer.terrain().at(point);
    if (ground.road.from_edge_m < 2_fx || ground.shore.from_m < 1_fx ||
        abs(ground.height_m - feet.back().y) > max_step_m)
      break;
    feet.push_back(at_height(point, ground.height_m));
  }
  if (feet.size() > 1) placer.add_barrier(placer.style().field_edge, std::move(feet), -side);
}

void add_gate(PropPlacer& placer, Fixed at_m) {
  constexpr Fixed leaf_along_m = 2.7_fx, leaf_out_m = 0.9_fx;
  const Vec2 ahead = placer.survey().direction_at(at_m);
  for (const int side : {-1, 1}) {
    const RoadsidePosition position{at_m, side, PropPlacer::hazard_gap_m};
    const Vec3 post =
        add_at_edge(placer, placer.prop_at(RoadsideProp::Kind::gate_post, position), position).foot;
    const Vec2 outwards = right_of(ahead) * side;
    add_gate_wing(placer, post, outwards, side);
    const Vec3 tip = post + at_height(ahead * leaf_along_m + outwards * leaf_out_m, 0_fx);
    if (placer.survey().nearest(flat(tip)).from_edge_m > position.from_edge_m)
      placer.add_barrier(Barrier::Kind::gate, {post, tip}, side);
  }
}

/// Clears the verge before a hazard, so that no bush hides it.
void clear_sight_line(PropPlacer& placer, RoadsidePosition hazard) {
  constexpr Fixed sight_m = 24_fx, radius_m = 1.5_fx;
  for (Fixed back_m = 3_fx; back_m <= sight_m; back_m += 3_fx) {
    placer.clear_plants(placer.survey().point_at({hazard.at_m - back_m, hazard.side, 0.5_fx}),
                        radius_m);
  }
}

}  // namespace

void place_hazards(PropPlacer& placer, Random& random) {
  using Kind = content::Hazard::Kind;
  for (const content::Hazard& hazard : placer.plan().hazards) {
    const RoadsidePosition position{placer.route().wrapped(hazard.at_m),
                                    hazard.side == content::Side::left ? -1 : 1,
                                    PropPlacer::hazard_gap_m};
    const auto add = [&](RoadsideProp::Kind kind, Angle turn) {
      add_at_edge(placer, placer.prop_at(kind, position, turn, random_variant(random)), position);
    };
    switch (hazard.kind) {
      case Kind::rocks: add_rocks(placer, random, position); break;
      case Kind::post: add(RoadsideProp::Kind::post, 0_deg); break;
      case Kind::logs: add(RoadsideProp::Kind::log_pile, 90_deg); break;
      case Kind::tree: add(RoadsideProp::Kind::old_tree, 0_deg); break;
      case Kind::gate: add_gate(placer, position.at_m); break;
    }
    clear_sight_line(placer, position);
  }
}

}  // namespace hairpin::procgen
