#include "procgen/roadside/rules/rules.h"

#include <algorithm>
#include <array>
#include <vector>
#include "content/stage/geography.h"

// Streets, farmyards and farms.

namespace hairpin::procgen {
namespace {

/// The walls of a street and of a farmyard stand this far from the road's edge.
constexpr Fixed street_front_m = 2.2_fx, yard_front_m = 1.7_fx;

/// Places a prop that faces the road, with its front at `position`.
bool place_facing_road(PropPlacer& placer, RoadsideProp::Kind kind, RoadsidePosition position,
                       int variant) {
  RoadsidePosition middle = position;
  middle.from_edge_m += volume_of(kind).half_length_m;
  return placer.place(placer.backed_off(placer.prop_at(kind, middle, 90_deg, variant), position));
}

/// Builds along one side of a road. A wall or fence closes the gaps between buildings.
class Frontage {
 public:
  Frontage(PropPlacer& placer, Barrier::Kind edge, RoadsidePosition from)
      : placer_(placer), edge_(edge), open_from_(from), at_m_(from.at_m) {}

  [[nodiscard]] Fixed at_m() const { return at_m_; }
  void skip(Fixed length_m) { at_m_ += length_m; }

  /// Places the next building `back_m` behind the line. If it has no room, this moves on a little.
  bool build(RoadsideProp::Kind kind, Fixed back_m, int variant) {
    const Fixed half_m = volume_of(kind).half_width_m;
    const RoadsidePosition front{at_m_ + half_m, open_from_.side, open_from_.from_edge_m + back_m};
    if (!place_facing_road(placer_, kind, front, variant)) {
      skip(1.5_fx);
      return false;
    }
    if (back_m == 0_fx) {
      close_up_to(at_m_);
      open_from_.at_m = at_m_ + half_m * 2;
    }
    skip(half_m * 2);
    return true;
  }

  void close_up_to(Fixed to_m) { placer_.place_barrier(edge_, open_from_, to_m); }

 private:
  PropPlacer& placer_;
  Barrier::Kind edge_;
  RoadsidePosition open_from_;  ///< The end of the last building that stands on the line.
  Fixed at_m_;
};

void lay_pavement(PropPlacer& placer, RouteRange street, int side) {
  constexpr Fixed kerb_from_edge_m = 0.45_fx, spacing_m = 2_fx, max_rise_m = 0.35_fx;
  const SiteSurvey& survey = placer.survey();
  Pavement pavement;
  const auto end_run = [&] {
    std::vector<Vec3> kerb;
    kerb.reserve(pavement.sections.size());
    for (const Pavement::Section& section : pavement.sections) kerb.push_back(section.kerb);
    if (kerb.size() > 2) {
      placer.add_walls(kerb, side, {content::wall_kinds::kerb, 0.3_fx});
      placer.add(pavement);
    }
    pavement = {};
  };
  for (Fixed at_m = street.from_m; at_m <= street.to_m; at_m += spacing_m) {
    const RoadsidePosition back{at_m, side, street_front_m + 0.2_fx};
    const Pavement::Section section{
        placer.on_ground(survey.point_at({at_m, side, kerb_from_edge_m})),
        placer.on_ground(survey.point_at(back))};
    const TerrainSample ground = placer.terrain().at(flat(section.back));
    if (survey.must_stay_clear(back) || abs(section.back.y - section.kerb.y) > max_rise_m ||
        ground.road.from_edge_m < street_front_m - 0.3_fx || ground.shore.from_m < 1_fx) {
      end_run();
      continue;
    }
    pavement.sections.push_back(section);
    placer.clear_plants(flat(lerp(section.kerb, section.back, 0.5_fx)), 1.4_fx);
  }
  end_run();
}

void build_street_side(PropPlacer& placer, Random& random, RouteRange street, int side) {
  using Kind = RoadsideProp::Kind;
  const RoadsideStyle& style = placer.style();
  const bool terraced = style.front_garden_m == 0_fx;
  Frontage frontage(placer, style.garden_edge, {street.from_m, side, street_front_m});
  frontage.skip(random.between(3_fx, 10_fx));
  while (frontage.at_m() + 10_fx < street.to_m) {
    const Kind kind = random.chance(0.85_fx) ? Kind::house : Kind::barn;
    const Fixed garden_m = style.front_garden_m + random.between(1_fx, 3_fx);
    const Fixed back_m = terraced && random.chance(0.8_fx) ? 0_fx : garden_m;
    if (!frontage.build(kind, back_m, random_variant(random))) continue;
    if (!terraced || random.chance(0.35_fx)) frontage.skip(random.between(4_fx, 11_fx));
  }
  frontage.close_up_to(street.to_m);
  // A second row gives the village depth.
  for (Fixed at_m = street.from_m + 20_fx; at_m + 20_fx < street.to_m;
       at_m += random.between(22_fx, 44_fx)) {
    const Fixed from_edge_m = style.front_garden_m + random.between(17_fx, 24_fx);
    placer.place(Kind::house, {at_m, side, from_edge_m}, 90_deg, random_variant(random));
  }
}

/// Returns whether the map shows enough buildings along a street for it to need no invented ones.
bool has_mapped_buildings(const PropPlacer& placer, RouteRange street) {
  constexpr int max_spacing_m = 60;
  const auto& geography = placer.plan().geography;
  const auto is_on_street = [&](const content::MappedBuilding& building) {
    const RoadsidePosition place = placer.survey().nearest(building.middle);
    return place.from_edge_m < SiteSurvey::range_m && place.at_m >= street.from_m &&
           place.at_m <= street.to_m;
  };
  return geography && std::ranges::count_if(geography->buildings, is_on_street) * max_spacing_m >
                          street.length_m().round();
}

void build_yard_side(PropPlacer& placer, Random& random, RouteRange yard, int side, bool home) {
  using Kind = RoadsideProp::Kind;
  constexpr std::array home_side{Kind::barn, Kind::house, Kind::bale_wall, Kind::barn};
  constexpr std::array work_side{Kind::bale_wall, Kind::barn, Kind::tractor, Kind::barn,
                                 Kind::log_pile};
  Frontage frontage(placer, placer.style().field_edge, {yard.from_m, side, yard_front_m});
  frontage.skip(3_fx);
  for (int built = 0, failures = 0; frontage.at_m() + 8_fx < yard.to_m;) {
    const Kind kind =
        home ? home_side[built % home_side.size()] : work_side[built % work_side.size()];
    const int variant = kind == Kind::bale_wall ? 0 : random_variant(random);
    if (frontage.build(kind, kind == Kind::house ? 2_fx : 0_fx, variant)) {
      frontage.skip(random.between(0.3_fx, 4_fx));
    } else if (++failures % 3 != 0) {
      continue;
    }
    ++built;
  }
  frontage.close_up_to(yard.to_m);
  for (Fixed at_m = yard.from_m; at_m < yard.to_m; at_m += 4_fx) {
    placer.clear_plants(placer.survey().point_at({at_m, side, 2_fx}), 3_fx);
    const Fixed from_edge_m = random.between(3.5_fx, 9_fx);
    if (random.chance(0.3_fx)) placer.place(Kind::bale, {at_m, side, from_edge_m}, 70_deg);
  }
}

void build_farm(PropPlacer& placer, Random& random, RouteRange field) {
  using Kind = RoadsideProp::Kind;
  if (field.length_m() < 150_fx) return;
  const int side = random_side(random);
  const Fixed at_m = random.between(field.from_m + 40_fx, field.to_m - 20_fx);
  placer.place(Kind::barn, {at_m, side, 15_fx}, 60_deg, random_variant(random));
  placer.place(Kind::house, {at_m + 18_fx, side, 21_fx}, 90_deg, random_variant(random));
  placer.place(Kind::tractor, {at_m + 9_fx, side, 12_fx}, 30_deg, random_variant(random));
}

void stack_logs(PropPlacer& placer, Random& random, RouteRange woods) {
  for (Fixed at_m = woods.from_m + 90_fx; at_m < woods.to_m; at_m += 110_fx) {
    if (random.chance(placer.style().log_pile_chance))
      placer.place(RoadsideProp::Kind::log_pile, {at_m, random_side(random), 7_fx}, 90_deg);
  }
}

}  // namespace

void place_streets(PropPlacer& placer, Random& random) {
  constexpr Fixed lamp_spacing_m = 21_fx;
  const SiteSurvey& survey = placer.survey();
  const auto is_street = [&](Fixed at_m) {
    return survey.site_at(at_m).street && !survey.site_at(at_m).yard;
  };
  for (const RouteRange street : survey.ranges_where(is_street)) {
    int lamp_side = random_side(random);
    for (Fixed at_m = street.from_m + 6_fx; at_m < street.to_m; at_m += lamp_spacing_m) {
      placer.place(RoadsideProp::Kind::lamp_post, {at_m, lamp_side, 1.6_fx}, 90_deg);
      lamp_side = -lamp_side;
    }
    const bool is_mapped = has_mapped_buildings(placer, street);
    for (const int side : {-1, 1}) {
      if (placer.style().pavements) lay_pavement(placer, street, side);
      if (!is_mapped) build_street_side(placer, random, street, side);
    }
  }
}

void place_farmyards(PropPlacer& placer, Random& random) {
  for (const RouteRange yard : placer.survey().ranges_of(&SiteSurvey::Site::yard)) {
    const int home_side = random_side(random);
    for (const int side : {-1, 1}) build_yard_side(placer, random, yard, side, side == home_side);
  }
}

void place_farms(PropPlacer& placer, Random& random) {
  using Kind = content::Stretch::Kind;
  for (const content::Stretch& stretch : placer.plan().stretches) {
    const RouteRange range = placer.survey().clipped(stretch.from_m, stretch.to_m);
    if (stretch.kind == Kind::open) build_farm(placer, random, range);
    if (stretch.kind == Kind::woods) stack_logs(placer, random, range);
    if (stretch.kind == Kind::lakeside) {
      placer.place(RoadsideProp::Kind::barn, {range.middle_m(), -stretch.rightwards(), 11_fx},
                   90_deg);
    }
  }
}

}  // namespace hairpin::procgen
