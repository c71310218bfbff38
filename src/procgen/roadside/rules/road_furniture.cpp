#include "procgen/roadside/rules/rules.h"

namespace hairpin::procgen {
namespace {

bool is_country_road(const SiteSurvey::Site& site) {
  return !site.street && !site.yard && !site.arena && !site.chicane;
}

void mark_drops(PropPlacer& placer, int side) {
  constexpr Fixed spacing_m = 9_fx;
  const SiteSurvey& survey = placer.survey();
  const auto drops = [&](Fixed at_m) {
    return survey.verge_at(at_m, side) == content::Verge::drop;
  };
  for (const RouteRange drop : survey.ranges_where(drops)) {
    for (Fixed at_m = drop.from_m; at_m < drop.to_m; at_m += spacing_m)
      placer.place(RoadsideProp::Kind::drop_marker, {at_m, side, 0.7_fx});
  }
}

/// Puts a wall or rail wherever the hillside falls steeply from the road's edge.
void guard_slopes(PropPlacer& placer, int side) {
  constexpr Fixed guarded_tilt = 0.36_fx, from_edge_m = 1.55_fx;
  const auto falls = [&](Fixed at_m) {
    const auto& section = placer.terrain().road().sections()[placer.route().index_at(at_m)];
    return !section.is_retraced && section.tilt * -side >= guarded_tilt &&
           placer.survey().verge_at(at_m, side) == content::Verge::flat;
  };
  for (const RouteRange slope : placer.survey().ranges_where(falls)) {
    if (slope.length_m() > 12_fx)
      placer.place_barrier(placer.style().guard, {slope.from_m, side, from_edge_m}, slope.to_m);
  }
}

/// An invisible wall at the foot of a rock face keeps cars from climbing it.
void wall_off_rock_faces(PropPlacer& placer) {
  for (const content::Stretch& stretch : placer.plan().stretches) {
    if (stretch.kind != content::Stretch::Kind::cliff_shelf) continue;
    const int side = -stretch.rightwards();
    for (const auto& feet : placer.lines_along({stretch.from_m, side, 2.8_fx}, stretch.to_m))
      placer.add_walls(feet, side, {content::wall_kinds::bank, 8_fx});
  }
}

void place_marker_posts(PropPlacer& placer) {
  constexpr Fixed main_road_spacing_m = 36_fx;
  const Fixed country_spacing_m = placer.style().marker_spacing_m;
  const Fixed spacing_m = country_spacing_m > 0_fx ? country_spacing_m : main_road_spacing_m;
  // Snow poles line every road, because they guide the plough.
  const bool everywhere = placer.plan().country.is_snowbound();
  for (Fixed at_m = 40_fx; at_m < placer.route().length_m; at_m += spacing_m) {
    const SiteSurvey::Site& site = placer.survey().site_at(at_m);
    const bool marked = everywhere || site.road == content::RoadClass::main_road ||
                        (site.road == content::RoadClass::lane && country_spacing_m > 0_fx);
    if (!marked || site.street || site.yard) continue;
    for (const int side : {-1, 1})
      placer.place_sign(RoadsideProp::Kind::marker, {at_m, side, 1.2_fx});
  }
}

void furnish_main_road(PropPlacer& placer, Random& random, RouteRange road) {
  constexpr Fixed stone_spacing_m = 250_fx;
  const int side = random_side(random);
  placer.place_barrier(Barrier::Kind::wire, {road.from_m, side, 5.5_fx}, road.to_m);
  for (Fixed at_m = road.from_m + 50_fx; at_m < road.to_m; at_m += stone_spacing_m) {
    for (const int edge : {-side, side}) {
      if (!placer.survey().is_crash_zone(at_m, edge) &&
          placer.place(RoadsideProp::Kind::kilometre_stone, {at_m, edge, 1.8_fx}))
        break;
    }
  }
}

/// Lines a lane between fields. A solid edge is left out where cars run wide, because a driver
/// could lean on it to get round the bend.
void line_lane(PropPlacer& placer, Random& random, int side) {
  constexpr Fixed near_m = 2.9_fx, min_length_m = 24_fx;
  const SiteSurvey& survey = placer.survey();
  const Barrier::Kind edge = placer.style().lane_edge;
  for (const bool flat_verge : {true, false}) {
    const auto lined = [&](Fixed at_m) {
      const SiteSurvey::Site& site = survey.site_at(at_m);
      return site.open && site.road == content::RoadClass::lane && is_country_road(site) &&
             (survey.verge_at(at_m, side) == content::Verge::flat) == flat_verge &&
             !placer.route().loop && at_m > 40_fx &&
             (!profile_of(edge).wall || !survey.is_crash_zone(at_m, side));
    };
    const Fixed from_edge_m = flat_verge ? near_m : SiteSurvey::ditch_end_m + 0.6_fx;
    for (const RouteRange field : survey.ranges_where(lined)) {
      if (field.length_m() > min_length_m && random.chance(0.8_fx))
        placer.place_barrier(edge, {field.from_m, side, from_edge_m}, field.to_m);
    }
  }
}

/// A cut is kept free of plants, which also shows the driver that it is safe.
void clear_cuts(PropPlacer& placer, int side) {
  const SiteSurvey& survey = placer.survey();
  const auto is_cut = [&](Fixed at_m) { return survey.is_cut(at_m, side); };
  for (const RouteRange cut : survey.ranges_where(is_cut)) {
    for (Fixed at_m = cut.from_m; at_m <= cut.to_m; at_m += 3_fx)
      placer.clear_plants(survey.point_at({at_m, side, 1.5_fx}), 3_fx);
  }
}

}  // namespace

void place_edge_protection(PropPlacer& placer) {
  wall_off_rock_faces(placer);
  for (const int side : {-1, 1}) {
    mark_drops(placer, side);
    guard_slopes(placer, side);
  }
}

void place_corner_signs(PropPlacer& placer) {
  using Kind = RoadsideProp::Kind;
  for (const content::PaceNote& note : placer.route().notes) {
    if (note.grade < content::PaceNote::Grade::three ||
        placer.survey().site_at(note.at_m + 12_fx).chicane)
      continue;
    const int outside = note.side == content::Side::left ? 1 : -1;
    const Kind chevron = outside > 0 ? Kind::left_chevron : Kind::right_chevron;
    const bool arena = placer.survey().site_at(note.at_m).arena;
    for (const Fixed into_m : {12_fx, 18_fx, 24_fx})
      placer.place_sign(chevron, {note.at_m + into_m, outside, arena ? 3.2_fx : 2.6_fx}, 35_deg);
    if (note.grade < content::PaceNote::Grade::two || arena) continue;
    for (const Fixed into_m : {27_fx, 29_fx, 31_fx, 33_fx})
      placer.place(Kind::bale, {note.at_m + into_m, outside, 2.8_fx});
  }
}

void place_road_furniture(PropPlacer& placer, Random& random) {
  const SiteSurvey& survey = placer.survey();
  const auto is_main_road = [&](Fixed at_m) {
    const SiteSurvey::Site& site = survey.site_at(at_m);
    return site.road == content::RoadClass::main_road && is_country_road(site);
  };
  for (const RouteRange road : survey.ranges_where(is_main_road))
    furnish_main_road(placer, random, road);
  for (const int side : {-1, 1}) {
    line_lane(placer, random, side);
    clear_cuts(placer, side);
  }
  place_marker_posts(placer);
}

}  // namespace hairpin::procgen
