#include "procgen/roadside/rules/rules.h"

#include <algorithm>
#include <vector>

namespace hairpin::procgen {
namespace {

/// How the route passes through a junction.
struct JunctionPassage {
  Fixed at_m;
  Vec2 entry;     ///< A point of the centre line before the turn.
  Vec2 approach;  ///< The direction of travel there.
  RoadsideProp::Signal way;

  [[nodiscard]] bool turns() const { return way != RoadsideProp::Signal::ahead; }
  [[nodiscard]] int outside() const { return way == RoadsideProp::Signal::right ? -1 : 1; }
};

JunctionPassage passage_through(const PropPlacer& placer, const content::Junction& junction) {
  using Signal = RoadsideProp::Signal;
  constexpr Fixed half_turn_m = 22_fx;
  const Fixed at_m = placer.route().wrapped(junction.at_m);
  const Vec2 approach = placer.survey().direction_at(at_m - half_turn_m);
  const Angle turn =
      heading_of(placer.survey().direction_at(at_m + half_turn_m)) - heading_of(approach);
  const Signal side = turn > 0_deg ? Signal::left : Signal::right;
  return {at_m, flat(placer.route().position_at(at_m - half_turn_m)), approach,
          abs(turn) < 20_deg ? Signal::ahead : side};
}

/// A side road's own coordinates.
struct ArmFrame {
  Vec2 origin, direction;
  Fixed length_m, half_width_m;

  ArmFrame(const content::Route& route, const content::SideRoad& arm)
      : origin(flat(route.position_at(arm.at_m))),
        direction(direction_of(arm.heading)),
        length_m(std::clamp(arm.length_m, 0_fx, 100_fx)),
        half_width_m(std::clamp(arm.width_m / 2, 1_fx, 8_fx)) {}

  [[nodiscard]] Vec2 point(Fixed along_m, Fixed right_m) const {
    return origin + direction * along_m + right_of(direction) * right_m;
  }
  [[nodiscard]] RoadsideProp prop(RoadsideProp::Kind kind, Fixed along_m, Fixed right_m,
                                  int variant = 0, Angle turn = {}) const {
    return {.kind = kind,
            .foot = at_height(point(along_m, right_m), 0_fx),
            .heading = heading_of(-direction) + turn,
            .variant = variant};
  }
  [[nodiscard]] bool covers(Vec2 place) const {
    const Fixed along_m = dot(place - origin, direction);
    return along_m > 0_fx && along_m < length_m &&
           abs(cross(direction, place - origin)) < half_width_m + 1.5_fx;
  }
};

/// Returns how far up the arm it is closed. A car that misses the turn has room to stop there.
Fixed closure_distance_m(const SiteSurvey& survey, const ArmFrame& arm, Fixed room_m) {
  Fixed along_m = 4_fx;
  while (along_m < arm.length_m - 3_fx &&
         survey.nearest(arm.point(along_m, 0_fx)).from_edge_m < room_m)
    along_m += 1_fx;
  return along_m;
}

void block_with_bales(PropPlacer& placer, const ArmFrame& arm, Fixed along_m,
                      RoadsideProp::Signal signal) {
  const Fixed half_m = volume_of(RoadsideProp::Kind::bale_wall).half_width_m;
  const int count = ((arm.half_width_m + 0.5_fx) / half_m).ceil();
  for (int bale = 0; bale < count; ++bale) {
    placer.place_off_route(arm.prop(RoadsideProp::Kind::bale_wall, along_m,
                                    half_m * (2 * bale + 1 - count), variant_for(signal)));
  }
}

void gather_behind_tape(PropPlacer& placer, Random& random, const ArmFrame& arm, Fixed along_m) {
  const Fixed half_m = arm.half_width_m + 1.5_fx;
  std::vector<Vec3> feet;
  for (const Fixed fraction : {-1_fx, -0.33_fx, 0.33_fx, 1_fx}) {
    feet.push_back(placer.on_ground(arm.point(along_m, half_m * fraction)));
    if (placer.survey().nearest(flat(feet.back())).from_edge_m < 4_fx) return;
  }
  int people = 0;
  for (int tries = random.between(9, 16); tries > 0; --tries) {
    const Fixed back_m = random.between(0.7_fx, 3_fx);
    const Fixed right_m = random.between(-half_m, half_m);
    people += placer.place_off_route(
        arm.prop(RoadsideProp::Kind::spectator, along_m + back_m, right_m, random_variant(random)));
  }
  if (people > 0) placer.add_barrier(Barrier::Kind::tape, feet, -1);
}

/// Continues the route's edge across the mouth of an arm, which leads the eye round the turn.
void cone_off_mouth(PropPlacer& placer, const ArmFrame& arm, Fixed at_m) {
  constexpr Fixed reach_m = 26_fx, spacing_m = 1.8_fx;
  for (const int side : {-1, 1}) {
    Vec2 last = arm.origin;
    for (Fixed along_m = -reach_m; along_m < reach_m; along_m += 0.5_fx) {
      const RoadsideProp cone =
          placer.prop_at(RoadsideProp::Kind::cone, {at_m + along_m, side, 1.3_fx});
      const Vec2 point = flat(cone.foot);
      if (arm.covers(point) && distance(point, last) > spacing_m && placer.place_off_route(cone))
        last = point;
    }
  }
}

void close_arm(PropPlacer& placer, Random& random, const JunctionPassage& passage,
               const ArmFrame& arm) {
  using Kind = RoadsideProp::Kind;
  constexpr Fixed escape_room_m = 14_fx, side_room_m = 8_fx;
  // An arm that lies ahead is the escape road, so it is closed further up and nobody stands on it.
  const bool escape = dot(arm.direction, passage.approach) > 0.7_fx;
  const Fixed along_m =
      closure_distance_m(placer.survey(), arm, escape ? escape_room_m : side_room_m);
  block_with_bales(placer, arm, along_m,
                   escape && passage.turns() ? passage.way : RoadsideProp::Signal::closed);
  const int side = random_side(random);
  for (const int way : {side, -side}) {
    const Fixed aside_m = (arm.half_width_m + (escape ? 4_fx : 2_fx)) * way;
    if (placer.place_off_route(arm.prop(Kind::marshal, along_m + 1_fx, aside_m))) break;
  }
  if (!escape) gather_behind_tape(placer, random, arm, along_m + 2.5_fx);
  if (random.chance(0.6_fx)) {
    placer.place_off_route(arm.prop(Kind::van, along_m + (escape ? 4_fx : 9_fx), 0_fx,
                                    random_variant(random), 70_deg * Fixed(side)));
  }
  // Nothing else may stand between the route and the bales.
  placer.reserve(Footprint::between(arm.origin, arm.point(along_m, 0_fx), arm.half_width_m));
}

/// Puts a large arrow where a driver looks on the approach: straight ahead, beyond the turn.
void face_approach_with_arrow(PropPlacer& placer, const JunctionPassage& passage) {
  constexpr Fixed min_gap_m = 3_fx, max_reach_m = 60_fx;
  for (Fixed ahead_m = 10_fx; ahead_m < max_reach_m; ahead_m += 1_fx) {
    const RoadsideProp board{.kind = RoadsideProp::Kind::arrow_board,
                             .foot = at_height(passage.entry + passage.approach * ahead_m, 0_fx),
                             .heading = heading_of(-passage.approach),
                             .variant = variant_for(passage.way)};
    if (placer.gap_m(board) > min_gap_m && placer.place_off_route(board)) return;
  }
}

void sign_approach(PropPlacer& placer, const JunctionPassage& passage) {
  using Kind = RoadsideProp::Kind;
  const auto on_either_side = [&](Kind kind, Fixed before_m, int variant) {
    for (const int side : {passage.outside(), -passage.outside()}) {
      if (placer.place_sign(kind, {passage.at_m - before_m, side, 1.8_fx}, 0_deg, variant)) return;
    }
  };
  on_either_side(Kind::warning_board, 100_fx, variant_for(passage.way));
  if (passage.turns()) on_either_side(Kind::warning_board, 50_fx, variant_for(passage.way));
  // The distance picks the place names, so that they use up no random number.
  on_either_side(Kind::signpost, 20_fx, abs(passage.at_m).round() / 4);
}

}  // namespace

void place_junctions(PropPlacer& placer, Random& random) {
  for (const content::Junction& junction : placer.plan().junctions) {
    const JunctionPassage passage = passage_through(placer, junction);
    for (const content::SideRoad& arm : junction.arms)
      cone_off_mouth(placer, {placer.route(), arm}, placer.route().wrapped(arm.at_m));
    for (const content::SideRoad& arm : junction.arms)
      close_arm(placer, random, passage, {placer.route(), arm});
    if (passage.turns()) face_approach_with_arrow(placer, passage);
    sign_approach(placer, passage);
  }
}

}  // namespace hairpin::procgen
