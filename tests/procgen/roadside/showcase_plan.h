#pragma once

#include <string_view>

#include "content/stage/road_plan.h"

namespace hairpin::procgen {

/// Returns a level road, 5 m wide, that has one of everything:
///
///     60 to 220 m  the five hazards     560 m  a T junction, right     960 m  a farmyard
///     300 m  a crossroads, left         640 m  a tunnel                1100 m  a narrow bridge
///     400 m  a chicane                  780 m  a street                1160 m  a ditch and a drop
inline content::RoadPlan showcase_plan(std::string_view country) {
  using content::Hazard, content::RoadClass, content::Side, content::Verge;
  using Kind = content::Stretch::Kind;
  constexpr int lead_in_points = 10, length_m = 1400;
  const auto turn_at = [](int at_m) {
    const auto within = [&](int from_m, int to_m) { return at_m >= from_m && at_m < to_m; };
    if (within(292, 312)) return 18_deg;
    if (within(404, 412) || within(428, 436)) return -17_deg;
    if (within(412, 428)) return 17_deg;
    if (within(552, 572)) return -18_deg;
    if (within(660, 700) || within(840, 880)) return 3_deg;
    return within(1280, 1320) ? -9_deg : 0_deg;
  };
  content::RoadPlan plan{.country = content::Country::from_id(country), .seed = 5};
  const auto surface =
      plan.country.is_snowbound() ? content::Surface::snow : content::Surface::gravel;
  Vec2 place;
  Angle heading;
  for (int at_m = -4 * lead_in_points; at_m <= length_m + 60; at_m += 4) {
    plan.route.points.push_back({at_height(place, 0_fx), {}, 5_fx, surface});
    heading += turn_at(at_m);
    place += direction_of(heading) * 4;
  }
  plan.route.measure(lead_in_points);
  plan.route.length_m = Fixed(length_m);
  plan.route.splits_m = {plan.route.length_m};
  plan.route.starts = {{plan.route.position_at(-3_fx)}};

  plan.hazards = {{Hazard::Kind::rocks, 60_fx, Side::right},
                  {Hazard::Kind::post, 100_fx, Side::left},
                  {Hazard::Kind::logs, 140_fx, Side::right},
                  {Hazard::Kind::tree, 180_fx, Side::left},
                  {Hazard::Kind::gate, 220_fx, Side::none}};
  plan.junctions = {
      {302_fx, {{292_fx, 0_deg, 50_fx, 5_fx, surface}, {312_fx, -90_deg, 50_fx, 5_fx, surface}}},
      {562_fx, {{572_fx, 180_deg, 50_fx, 5_fx, surface}}}};
  plan.stretches = {{Kind::woods, 0_fx, 200_fx},
                    {Kind::open, 200_fx, 600_fx},
                    {Kind::chicane, 404_fx, 436_fx, Side::right},
                    {Kind::tunnel, 640_fx, 720_fx},
                    {Kind::village, 780_fx, 920_fx},
                    {Kind::farmyard, 960_fx, 1030_fx},
                    {Kind::bridge, 1100_fx, 1124_fx},
                    {Kind::cut, 1280_fx, 1320_fx, Side::right}};
  plan.sections = {
      {0_fx, RoadClass::track},       {200_fx, RoadClass::lane},
      {570_fx, RoadClass::main_road}, {780_fx, RoadClass::street},
      {920_fx, RoadClass::lane},      {1160_fx, RoadClass::main_road, Verge::ditch, Verge::drop},
      {1260_fx, RoadClass::main_road}};
  return plan;
}

}  // namespace hairpin::procgen
