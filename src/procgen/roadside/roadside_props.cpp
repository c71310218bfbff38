#include "procgen/roadside/roadside_props.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/math/random.h"
#include "procgen/roadside/prop_placer.h"

namespace hairpin::procgen {
namespace {

class RoadsideGenerator {
 public:
  explicit RoadsideGenerator(const Terrain& terrain)
      : plan_(terrain.plan()),
        route_(plan_.route),
        terrain_(terrain),
        placer_(terrain),
        random_{mix_seed(plan_.seed, 7)},
        guard_(terrain.style().roadside["guard"].choice<Barrier::Kind>()),
        field_edge_(terrain.style().roadside["field_edge"].choice<Barrier::Kind>()) {}

  RoadsideProps generate() && {
    place_start_and_finish();
    for (const content::Stretch& stretch : plan_.stretches) decorate_stretch(stretch);
    for (const content::PaceNote& note : route_.notes) decorate_corner(note);
    guard_drops();
    place_markers();
    place_cameras();
    return std::move(placer_).finish();
  }

 private:
  using Kind = RoadsideProp::Kind;

  int random_side() { return random_.chance(0.5_fx) ? 1 : -1; }

  void place_crowd(RoadsidePosition from, Fixed length_m, int people) {
    placer_.place_barrier(Barrier::Kind::tape, from, from.at_m + length_m);
    for (; people > 0; --people) {
      const RoadsidePosition position{from.at_m + random_.between(1_fx, length_m - 1_fx), from.side,
                                      from.from_edge_m + random_.between(0.7_fx, 3.2_fx)};
      const Angle turn = Angle::from_degrees(random_.between(25_fx, 95_fx));
      placer_.place(Kind::spectator, position, turn, random_.below(1000));
    }
  }

  void place_start_and_finish() {
    constexpr Fixed gantry_ahead_m = 9_fx;
    for (const content::Start& start : route_.starts) {
      if (&start != route_.starts.data() && start.line_m == 0_fx) continue;
      placer_.place_gantry(Kind::start_gantry, start.line_m + gantry_ahead_m);
    }
    if (route_.loop) return;
    placer_.place_gantry(Kind::finish_gantry, route_.length_m);
    for (const int side : {-1, 1}) {
      for (const Fixed at_m : {14_fx, 20_fx, route_.length_m - 8_fx, route_.length_m + 6_fx}) {
        placer_.place(Kind::banner, {at_m, side, 2.4_fx}, 50_deg, random_.below(1000));
      }
      place_crowd({2_fx, side, 4.5_fx}, 27_fx, 16);
      place_crowd({route_.length_m + 10_fx, side, 6_fx}, 36_fx, 18);
      for (const Fixed split_m : route_.splits_m) {
        if (split_m < route_.length_m) placer_.place(Kind::split_board, {split_m, side, 1.6_fx});
      }
    }
  }

  void decorate_stretch(const content::Stretch& stretch) {
    switch (stretch.kind) {
      case content::Stretch::Kind::village: build_village(stretch); break;
      case content::Stretch::Kind::open: build_farm(stretch); break;
      case content::Stretch::Kind::woods: stack_logs(stretch); break;
      case content::Stretch::Kind::arena: build_arena(stretch); break;
      case content::Stretch::Kind::bridge: placer_.place_parapets(guard_, stretch); break;
      case content::Stretch::Kind::cliff_shelf:
        placer_.place_bank({stretch.from_m, -stretch.rightwards(), 2.8_fx}, stretch.to_m);
        break;
      case content::Stretch::Kind::jump:
      case content::Stretch::Kind::ford:
        place_crowd({stretch.to_m - 40_fx, random_side(), 7_fx}, 24_fx, 16);
        break;
      case content::Stretch::Kind::lakeside:
        placer_.place(Kind::barn,
                      {lerp(stretch.from_m, stretch.to_m, 0.6_fx), -stretch.rightwards(), 11_fx},
                      90_deg);
        break;
      default: break;
    }
  }

  void build_village(const content::Stretch& stretch) {
    const Fixed setback_m = terrain_.style().roadside["setback_m"].fixed();
    placer_.place_barrier(Barrier::Kind::wire, {stretch.from_m, random_side(), 2.6_fx},
                          stretch.to_m);
    for (const int side : {-1, 1}) {
      for (Fixed at_m = stretch.from_m; at_m < stretch.to_m;
           at_m += setback_m + random_.between(4_fx, 14_fx)) {
        const Kind kind = random_.chance(0.72_fx) ? Kind::house : Kind::barn;
        const RoadsidePosition position{at_m, side, setback_m + random_.between(0_fx, 2.5_fx)};
        placer_.place(kind, position, 90_deg, random_.below(1000));
      }
    }
  }

  void build_farm(const content::Stretch& stretch) {
    if (stretch.to_m - stretch.from_m < 150_fx) return;
    const int side = random_side();
    const Fixed from_m = std::max(stretch.from_m, 40_fx);
    if (random_.chance(0.6_fx))
      placer_.place_barrier(field_edge_, {from_m, side, 6.5_fx},
                            std::min(stretch.to_m, from_m + 240_fx));
    if (random_.chance(0.6_fx))
      placer_.place_barrier(Barrier::Kind::wire, {from_m, -side, 5.5_fx}, stretch.to_m);
    const Fixed yard_m = random_.between(from_m, stretch.to_m);
    placer_.place(Kind::barn, {yard_m, side, 15_fx}, 60_deg, random_.below(1000));
    placer_.place(Kind::house, {yard_m + 18_fx, side, 21_fx}, 90_deg, random_.below(1000));
  }

  void stack_logs(const content::Stretch& stretch) {
    const Fixed chance = terrain_.style().roadside["log_piles"].fixed();
    for (Fixed at_m = stretch.from_m + 90_fx; at_m < stretch.to_m; at_m += 110_fx) {
      if (random_.chance(chance))
        placer_.place(Kind::log_pile, {at_m, random_side(), 6_fx}, 90_deg);
    }
  }

  void build_arena(const content::Stretch& stretch) {
    for (const int side : {-1, 1}) {
      placer_.place_barrier(Barrier::Kind::hoarding, {stretch.from_m, side, 2.3_fx}, stretch.to_m);
      for (Fixed at_m = stretch.from_m; at_m + 30_fx < stretch.to_m; at_m += 60_fx)
        place_crowd({at_m, side, 5_fx}, 30_fx, 20);
    }
  }

  /// Puts chevrons and bales on the outside of a slow corner, and often a crowd at a safe distance.
  void decorate_corner(const content::PaceNote& note) {
    if (note.grade < content::PaceNote::Grade::three) return;
    const int outside = note.side == content::Side::left ? 1 : -1;
    const Kind chevron =
        note.side == content::Side::left ? Kind::left_chevron : Kind::right_chevron;
    for (const Fixed into_m : {12_fx, 18_fx, 24_fx})
      placer_.place(chevron, {note.at_m + into_m, outside, 2.6_fx}, 35_deg);
    if (note.grade < content::PaceNote::Grade::two) return;
    for (const Fixed into_m : {27_fx, 29_fx, 31_fx, 33_fx})
      placer_.place(Kind::bale, {note.at_m + into_m, outside, 2.8_fx});
    if (random_.chance(0.7_fx)) place_crowd({note.at_m + 4_fx, outside, 8.5_fx}, 18_fx, 18);
  }

  /// Puts a wall or rail wherever the terrain falls steeply from the road's edge.
  void guard_drops() {
    constexpr Fixed guarded_tilt = 0.36_fx;
    const auto& sections = terrain_.road().sections();
    const auto drop_side = [&](std::size_t index) {
      return abs(sections[index].tilt) < guarded_tilt ? 0 : -sign(sections[index].tilt);
    };
    for (std::size_t first = 0, end = 0; first < sections.size(); first = end) {
      while (end < sections.size() && drop_side(end) == drop_side(first)) ++end;
      if (drop_side(first) != 0)
        placer_.place_barrier(guard_, {sections[first].at_m, drop_side(first), 1.5_fx},
                              sections[end - 1].at_m);
    }
  }

  void place_markers() {
    const Fixed spacing_m = terrain_.style().roadside["marker_spacing_m"].fixed();
    for (Fixed at_m = 40_fx; spacing_m > 0_fx && at_m < route_.length_m; at_m += spacing_m) {
      for (const int side : {-1, 1}) placer_.place(Kind::marker, {at_m, side, 1.2_fx});
    }
  }

  void place_cameras() {
    for (Fixed at_m = 24_fx; at_m < route_.length_m + 80_fx;
         at_m += random_.between(70_fx, 100_fx)) {
      // A camera on the outside of a bend sees the whole of it.
      const int side = route_.curvature(at_m, 70_fx) > 0_fx ? 1 : -1;
      placer_.place_camera({at_m, side, 1.6_fx}, random_.between(1.2_fx, 3.6_fx));
    }
  }

  const content::RoadPlan& plan_;
  const content::Route& route_;
  const Terrain& terrain_;
  PropPlacer placer_;
  Random random_;
  Barrier::Kind guard_, field_edge_;
};

}  // namespace

RoadsideProps generate_roadside_props(const Terrain& terrain) {
  return RoadsideGenerator(terrain).generate();
}

}  // namespace hairpin::procgen
