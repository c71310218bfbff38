#include "game/showroom_turntable.h"

#include "core/math/floats.h"

namespace hairpin::game {
namespace {

constexpr float turntable_height_m = 0.22F, ground_sheet_height_m = 0.05F;
constexpr float turntable_rad_per_s = 0.35F;
/// The initial angle from the road's direction, which shows the car's nose.
constexpr float first_turn_rad = 2.2F, podium_turn_rad = 2.68F;

/// Finds the flattest, straightest piece of road by the first lake or in the first open country, or
/// else just after the start.
Fixed turntable_position_m(const content::Stage& stage) {
  content::Stretch within{.from_m = 40_fx, .to_m = 120_fx};
  if (stage.plan) {
    const auto found =
        std::ranges::find_if(stage.plan->stretches, [](const content::Stretch& stretch) {
          return stretch.from_m > 0_fx && (stretch.kind == content::Stretch::Kind::lakeside ||
                                           stretch.kind == content::Stretch::Kind::open);
        });
    if (found != stage.plan->stretches.end()) within = *found;
  }
  const content::Route& route = stage.route;
  std::pair best(Fixed::largest(), within.from_m);
  for (Fixed at_m = lerp(within.from_m, within.to_m, 0.25_fx);
       at_m < lerp(within.from_m, within.to_m, 0.6_fx); at_m += 4_fx) {
    const Fixed rise_m =
        route.sample(at_m + 4_fx).position.y - route.sample(at_m - 10_fx).position.y;
    best = std::min(best, {abs(rise_m) + abs(route.curvature(at_m - 4_fx, 16_fx)) * 40, at_m});
  }
  return best.second;
}

/// On a slope a turntable rests on its uphill edge.
content::RouteSample turntable_base_at(const content::Route& route, Fixed at_m) {
  content::RouteSample place = route.sample(at_m);
  for (const Fixed edge_m : {-view::turntable_radius_m, view::turntable_radius_m})
    place.position.y = std::max(place.position.y, route.sample(at_m + edge_m).position.y);
  return place;
}

}  // namespace

ShowroomTurntable::ShowroomTurntable(const content::Stage& stage, const sim::Entry& entry,
                                     const content::Conditions& conditions, ShowroomTheme theme,
                                     int podium_place, int first_cs)
    : RaceSource(stage, {.entries{entry}, .conditions = conditions}),
      at_m_(turntable_position_m(stage)),
      road_(turntable_base_at(stage.route, at_m_)),
      damage_(entry.damage),
      theme_(theme),
      podium_place_(podium_place) {
  next_view(first_cs - view().time_step.cs);
  ShowroomTurntable::step();
  cut();
}

void ShowroomTurntable::step() {
  view::RaceView& seen = next_view(view().time_cs + view().time_step.cs);
  seen.turntable = true;
  seen.service_bay = theme_ == ShowroomTheme::service;
  seen.podium_place = podium_place_;
  view::CarView& car = seen.cars.front();
  const content::RouteSample& place = road_;
  float height_m = turntable_height_m;
  float turn_rad = first_turn_rad + static_cast<float>(seen.time_s) * turntable_rad_per_s;
  if (podium_place_ > 0) {
    height_m = view::podium_height_m;
    turn_rad = podium_turn_rad;
  } else if (seen.service_bay) {
    height_m = ground_sheet_height_m;
    turn_rad = first_turn_rad;
  }
  car.position = to_float(place.position) + glm::vec3(0, car.half_size_m.y + height_m, 0);
  car.orientation =
      glm::angleAxis(to_radians(heading_of(place.direction)) + turn_rad, glm::vec3(0, 1, 0));
  car.damage = damage_;
  if (theme_ == ShowroomTheme::fireworks &&
      seen.time_cs % (6 * content::cs_per_s) == seen.time_step.cs)
    seen.events.push_back({.kind = content::Event::Kind::finish,
                           .position = place.position + at_height(place.direction * 45, -5_fx)});
}

}  // namespace hairpin::game
