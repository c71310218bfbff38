#include "procgen/roadside/rules/rules.h"

#include <algorithm>
#include <utility>
#include <vector>

// Tunnels and the parapets of bridges.

namespace hairpin::procgen {
namespace {

/// Returns evenly spaced distances that include both ends of `range`.
std::vector<Fixed> stations_along(RouteRange range, Fixed max_spacing_m) {
  const int spans = std::max((range.length_m() / max_spacing_m).ceil(), 1);
  std::vector<Fixed> stations_m;
  for (int index = 0; index <= spans; ++index)
    stations_m.push_back(range.from_m + mul_div(range.length_m(), Fixed(index), Fixed(spans)));
  return stations_m;
}

/// `outwards` points along the road, away from the tunnel.
void add_portal_walls(PropPlacer& placer, const Tunnel::Ring& ring, Vec2 outwards) {
  for (const int side : {-1, 1}) {
    const auto point = [&](Fixed out_m, Fixed along_m) {
      return ring.middle +
             at_height(ring.right * (ring.half_width_m + out_m) * side + outwards * along_m, 0_fx);
    };
    const Vec3 corner = point(Tunnel::face_width_m, 0_fx);
    const Vec3 tip = point(Tunnel::face_width_m + Tunnel::wing_out_m, Tunnel::wing_along_m);
    placer.add_walls({point(0_fx, 0_fx), corner, tip}, side,
                     {content::wall_kinds::stone, Tunnel::face_height_m});
    placer.reserve(Footprint::between(flat(corner), flat(tip), 1_fx));
    placer.clear_plants(flat(corner), 5_fx);
  }
}

void add_tunnel(PropPlacer& placer, RouteRange range) {
  Tunnel tunnel;
  for (const Fixed at_m : stations_along(range, 3_fx)) {
    tunnel.rings.push_back({placer.route().position_at(at_m),
                            right_of(placer.survey().direction_at(at_m)),
                            placer.route().width_at(at_m) / 2 + Tunnel::margin_m});
    placer.clear_plants(flat(tunnel.rings.back().middle), tunnel.rings.back().half_width_m + 2_fx);
  }
  for (const int side : {-1, 1}) {
    std::vector<Vec3> feet;
    feet.reserve(tunnel.rings.size());
    for (const Tunnel::Ring& ring : tunnel.rings)
      feet.push_back(ring.middle + at_height(ring.right * ring.half_width_m * side, 0_fx));
    placer.add_walls(feet, side, {content::wall_kinds::stone, Tunnel::crown_m});
  }
  add_portal_walls(placer, tunnel.rings.front(), -placer.survey().direction_at(range.from_m));
  add_portal_walls(placer, tunnel.rings.back(), placer.survey().direction_at(range.to_m));
  placer.add(std::move(tunnel));
}

/// A wide bridge's parapets flare out at their ends. A narrow one's end squarely, on pillars.
void add_parapet(PropPlacer& placer, RouteRange deck, int side) {
  constexpr Fixed from_edge_m = 0.7_fx, narrow_m = 6_fx;
  const content::Route& route = placer.route();
  const bool flared = route.width_at(deck.middle_m()) > narrow_m;
  const Fixed approach_m = flared ? 8_fx : 3_fx;
  const RouteRange range =
      placer.survey().clipped(deck.from_m - approach_m, deck.to_m + approach_m);
  const std::vector<Fixed> stations_m = stations_along(range, 3_fx);
  std::vector<Vec3> feet;
  for (const Fixed at_m : stations_m) {
    const Fixed off_deck_m = std::max({deck.from_m - at_m, at_m - deck.to_m, 0_fx});
    const Fixed flare = flared ? square(off_deck_m / approach_m) : 0_fx;
    const Vec3 middle = route.position_at(at_m);
    feet.push_back(at_height(placer.survey().point_at({at_m, side, from_edge_m + flare * 1.5_fx}),
                             middle.y - 0.05_fx - flare / 4));
    placer.clear_plants(flat(middle), 6_fx);
  }
  for (const auto& [at_m, foot] :
       {std::pair{range.from_m, feet.front()}, {range.to_m, feet.back()}}) {
    if (placer.survey().site_at(at_m).arena) continue;
    RoadsideProp pillar = placer.prop_at(RoadsideProp::Kind::bridge_pillar, {at_m, side});
    // Its face is flush with the parapet's, so a car that scrapes along is not caught.
    const Fixed proud_m =
        volume_of(pillar).half_width_m - profile_of(placer.style().guard).half_thickness_m;
    pillar.foot =
        foot + at_height(right_of(placer.survey().direction_at(at_m)) * proud_m * side, 0_fx);
    placer.add(pillar);
  }
  placer.add_barrier(placer.style().guard, std::move(feet), side);
}

}  // namespace

void place_tunnels(PropPlacer& placer) {
  for (const RouteRange range : placer.survey().ranges_of(&SiteSurvey::Site::tunnel))
    add_tunnel(placer, range);
}

void place_parapets(PropPlacer& placer) {
  for (const RouteRange deck : placer.survey().ranges_of(&SiteSurvey::Site::bridge)) {
    for (const int side : {-1, 1}) add_parapet(placer, deck, side);
  }
}

}  // namespace hairpin::procgen
