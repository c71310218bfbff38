#include "procgen/roadside/rules/rules.h"

#include <algorithm>

// Start and finish lines, arenas and circuits.

namespace hairpin::procgen {
namespace {

constexpr Fixed hoarding_from_edge_m = 2.4_fx;

/// Stacks of tyres stand proud of the hoardings round the outside of each bend and along its exit.
/// A car that leans on the hoarding runs into one. A circuit has them at every slow bend.
void stack_tyres(PropPlacer& placer, int side) {
  constexpr Fixed min_curvature = 1_fx / 110, slow_curvature = 1_fx / 35, spacing_m = 9_fx,
                  exit_m = 24_fx;
  const content::Route& route = placer.route();
  const auto outside_of_bend = [&](Fixed at_m) {
    const Fixed curvature =
        std::max(route.curvature(at_m, 20_fx) * side, route.curvature(at_m - exit_m, 20_fx) * side);
    return placer.survey().site_at(at_m).arena ? curvature > min_curvature
                                               : route.loop && curvature > slow_curvature;
  };
  for (const RouteRange bend : placer.survey().ranges_where(outside_of_bend)) {
    for (Fixed at_m = bend.from_m; at_m < bend.to_m; at_m += spacing_m) {
      placer.place(RoadsideProp::Kind::tyre_stack, {at_m, side, hoarding_from_edge_m - 0.6_fx},
                   0_deg, (at_m / spacing_m).floor() & 1);
    }
  }
}

/// Concrete blocks on each apex stop cars from cutting it.
void block_apexes(PropPlacer& placer, int side) {
  constexpr Fixed min_curvature = 1_fx / 70;
  const auto inside_of_bend = [&](Fixed at_m) {
    return placer.route().curvature(at_m, 20_fx) * -side > min_curvature;
  };
  for (const RouteRange bend : placer.survey().ranges_where(inside_of_bend)) {
    for (const int block : {-2, -1, 0, 1, 2}) {
      placer.place(RoadsideProp::Kind::concrete_block,
                   {bend.middle_m() + 3.4_fx * block, side, 1.7_fx}, 0_deg, block & 1);
    }
  }
}

}  // namespace

void place_timing_lines(PropPlacer& placer, Random& random) {
  using Kind = RoadsideProp::Kind;
  constexpr Fixed gantry_ahead_m = 9_fx;
  const content::Route& route = placer.route();
  for (const content::Start& start : route.starts) {
    if (&start != route.starts.data() && start.line_m == 0_fx) continue;
    placer.place_gantry(Kind::start_gantry, start.line_m + gantry_ahead_m);
  }
  if (route.loop) return;
  placer.place_gantry(Kind::finish_gantry, route.length_m);
  for (const int side : {-1, 1}) {
    for (const Fixed at_m : {14_fx, 20_fx, route.length_m - 8_fx, route.length_m + 6_fx})
      placer.place(Kind::banner, {at_m, side, 2.4_fx}, 50_deg, random_variant(random));
    place_crowd(placer, random, {2_fx, side, 4.8_fx}, 27_fx, 16);
    place_crowd(placer, random, {route.length_m + 10_fx, side, 6_fx}, 36_fx, 18);
    for (const Fixed split_m : route.splits_m) {
      if (split_m < route.length_m) placer.place_sign(Kind::split_board, {split_m, side, 1.6_fx});
    }
  }
}

void place_arenas(PropPlacer& placer, Random& random) {
  for (const int side : {-1, 1}) {
    for (const RouteRange arena : placer.survey().ranges_of(&SiteSurvey::Site::arena)) {
      placer.place_barrier(Barrier::Kind::hoarding, {arena.from_m, side, hoarding_from_edge_m},
                           arena.to_m);
      for (Fixed at_m = arena.from_m; at_m + 30_fx < arena.to_m; at_m += 60_fx)
        place_crowd(placer, random, {at_m, side, 5_fx}, 30_fx, 20);
    }
    stack_tyres(placer, side);
    if (placer.route().loop) block_apexes(placer, side);
  }
}

}  // namespace hairpin::procgen
