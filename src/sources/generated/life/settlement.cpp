#include "sources/generated/life/settlement.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/random.h"
#include "sources/generated/life/roadside.h"

namespace hairpin {
namespace {

class Settler {
 public:
  explicit Settler(const Land& land)
      : plan_(land.plan()),
        route_(plan_.route),
        land_(land),
        roadside_(land),
        random_{mix_seed(plan_.seed, 7)},
        guard_(land.style().life["guard"].choice<Barrier::Kind>()),
        field_edge_(land.style().life["field_edge"].choice<Barrier::Kind>()) {}

  Life settle() && {
    mark_lines();
    for (const Stretch& stretch : plan_.stretches) furnish(stretch);
    for (const PaceNote& note : route_.notes) mark_corner(note);
    guard_drops();
    plant_markers();
    place_cameras();
    return std::move(roadside_).finish();
  }

 private:
  using Kind = Fixture::Kind;

  int either_side() { return random_.chance(0.5_fx) ? 1 : -1; }

  void gather_crowd(Spot from, Fixed length_m, int people) {
    roadside_.put_barrier(Barrier::Kind::tape, from, from.at_m + length_m);
    for (; people > 0; --people) {
      const Spot spot{from.at_m + random_.between(1_fx, length_m - 1_fx), from.side,
                      from.from_edge_m + random_.between(0.7_fx, 3.2_fx)};
      const Angle turn = Angle::from_degrees(random_.between(25_fx, 95_fx));
      roadside_.put(Kind::spectator, spot, turn, random_.below(1000));
    }
  }

  void mark_lines() {
    constexpr Fixed gantry_ahead_m = 9_fx;
    for (const Start& start : route_.starts) {
      if (&start != route_.starts.data() && start.line_m == 0_fx) continue;
      roadside_.put_gantry(Kind::start_gantry, start.line_m + gantry_ahead_m);
    }
    if (route_.loop) return;
    roadside_.put_gantry(Kind::finish_gantry, route_.length_m);
    for (const int side : {-1, 1}) {
      for (const Fixed at_m : {14_fx, 20_fx, route_.length_m - 8_fx, route_.length_m + 6_fx}) {
        roadside_.put(Kind::banner, {at_m, side, 2.4_fx}, 50_deg, random_.below(1000));
      }
      gather_crowd({2_fx, side, 4.5_fx}, 27_fx, 16);
      gather_crowd({route_.length_m + 10_fx, side, 6_fx}, 36_fx, 18);
      for (const Fixed split_m : route_.splits_m) {
        if (split_m < route_.length_m) roadside_.put(Kind::split_board, {split_m, side, 1.6_fx});
      }
    }
  }

  void furnish(const Stretch& stretch) {
    switch (stretch.kind) {
      case Stretch::Kind::village: build_village(stretch); break;
      case Stretch::Kind::open: farm(stretch); break;
      case Stretch::Kind::woods: stack_logs(stretch); break;
      case Stretch::Kind::arena: build_arena(stretch); break;
      case Stretch::Kind::bridge: roadside_.put_parapets(guard_, stretch); break;
      case Stretch::Kind::cliff_shelf:
        roadside_.put_bank({stretch.from_m, -stretch.rightwards(), 2.8_fx}, stretch.to_m);
        break;
      case Stretch::Kind::jump:
      case Stretch::Kind::ford:
        gather_crowd({stretch.to_m - 40_fx, either_side(), 7_fx}, 24_fx, 16);
        break;
      case Stretch::Kind::lakeside:
        roadside_.put(Kind::barn,
                      {lerp(stretch.from_m, stretch.to_m, 0.6_fx), -stretch.rightwards(), 11_fx},
                      90_deg);
        break;
      case Stretch::Kind::hairpin_ladder: break;
    }
  }

  void build_village(const Stretch& stretch) {
    const Fixed setback_m = land_.style().life["setback_m"].fixed();
    roadside_.put_barrier(Barrier::Kind::wire, {stretch.from_m, either_side(), 2.6_fx},
                          stretch.to_m);
    for (const int side : {-1, 1}) {
      for (Fixed at_m = stretch.from_m; at_m < stretch.to_m;
           at_m += setback_m + random_.between(4_fx, 14_fx)) {
        const Kind kind = random_.chance(0.72_fx) ? Kind::house : Kind::barn;
        const Spot spot{at_m, side, setback_m + random_.between(0_fx, 2.5_fx)};
        roadside_.put(kind, spot, 90_deg, random_.below(1000));
      }
    }
  }

  void farm(const Stretch& stretch) {
    if (stretch.to_m - stretch.from_m < 150_fx) return;
    const int side = either_side();
    const Fixed from_m = std::max(stretch.from_m, 40_fx);
    if (random_.chance(0.6_fx))
      roadside_.put_barrier(field_edge_, {from_m, side, 6.5_fx},
                            std::min(stretch.to_m, from_m + 240_fx));
    if (random_.chance(0.6_fx))
      roadside_.put_barrier(Barrier::Kind::wire, {from_m, -side, 5.5_fx}, stretch.to_m);
    const Fixed yard_m = random_.between(from_m, stretch.to_m);
    roadside_.put(Kind::barn, {yard_m, side, 15_fx}, 60_deg, random_.below(1000));
    roadside_.put(Kind::house, {yard_m + 18_fx, side, 21_fx}, 90_deg, random_.below(1000));
  }

  void stack_logs(const Stretch& stretch) {
    const Fixed chance = land_.style().life["log_piles"].fixed();
    for (Fixed at_m = stretch.from_m + 90_fx; at_m < stretch.to_m; at_m += 110_fx) {
      if (random_.chance(chance))
        roadside_.put(Kind::log_pile, {at_m, either_side(), 6_fx}, 90_deg);
    }
  }

  void build_arena(const Stretch& stretch) {
    for (const int side : {-1, 1}) {
      roadside_.put_barrier(Barrier::Kind::hoarding, {stretch.from_m, side, 2.3_fx}, stretch.to_m);
      for (Fixed at_m = stretch.from_m; at_m + 30_fx < stretch.to_m; at_m += 60_fx)
        gather_crowd({at_m, side, 5_fx}, 30_fx, 20);
    }
  }

  /// Chevrons and bales on the outside of a slow corner, and often a crowd where it is safe.
  void mark_corner(const PaceNote& note) {
    if (note.grade < PaceNote::Grade::three) return;
    const int outside = note.side == Side::left ? 1 : -1;
    const Kind chevron = note.side == Side::left ? Kind::left_chevron : Kind::right_chevron;
    for (const Fixed into_m : {12_fx, 18_fx, 24_fx})
      roadside_.put(chevron, {note.at_m + into_m, outside, 2.6_fx}, 35_deg);
    if (note.grade < PaceNote::Grade::two) return;
    for (const Fixed into_m : {27_fx, 29_fx, 31_fx, 33_fx})
      roadside_.put(Kind::bale, {note.at_m + into_m, outside, 2.8_fx});
    if (random_.chance(0.7_fx)) gather_crowd({note.at_m + 4_fx, outside, 8.5_fx}, 18_fx, 18);
  }

  /// A wall or rail wherever the land falls steeply from the road's edge.
  void guard_drops() {
    constexpr Fixed guarded_tilt = 0.36_fx;
    const auto& posts = land_.road().posts();
    const auto drop_side = [&](std::size_t index) {
      return abs(posts[index].tilt) < guarded_tilt ? 0 : -sign(posts[index].tilt);
    };
    for (std::size_t first = 0, end = 0; first < posts.size(); first = end) {
      while (end < posts.size() && drop_side(end) == drop_side(first)) ++end;
      if (drop_side(first) != 0)
        roadside_.put_barrier(guard_, {posts[first].at_m, drop_side(first), 1.5_fx},
                              posts[end - 1].at_m);
    }
  }

  void plant_markers() {
    const Fixed spacing_m = land_.style().life["marker_spacing_m"].fixed();
    for (Fixed at_m = 40_fx; spacing_m > 0_fx && at_m < route_.length_m; at_m += spacing_m) {
      for (const int side : {-1, 1}) roadside_.put(Kind::marker, {at_m, side, 1.2_fx});
    }
  }

  void place_cameras() {
    for (Fixed at_m = 24_fx; at_m < route_.length_m + 80_fx;
         at_m += random_.between(70_fx, 100_fx)) {
      // From the outside of a bend the whole of it can be seen.
      const int side = route_.curvature(at_m, 70_fx) > 0_fx ? 1 : -1;
      roadside_.put_camera({at_m, side, 1.6_fx}, random_.between(1.2_fx, 3.6_fx));
    }
  }

  const RoadPlan& plan_;
  const Route& route_;
  const Land& land_;
  Roadside roadside_;
  Random random_;
  Barrier::Kind guard_, field_edge_;
};

}  // namespace

Life settle(const Land& land) { return Settler(land).settle(); }

}  // namespace hairpin
