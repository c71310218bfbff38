#include "sim/race/start_and_finish.h"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "sim/race/progress.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {

namespace {

constexpr Fixed queue_spacing_m = 7_fx;

Fixed start_position_m(const content::Route& route, const content::Start& start) {
  constexpr Fixed max_behind_line_m = 80_fx;
  return route.locate(flat(start.position), start.line_m - max_behind_line_m, start.line_m + 8_fx)
      .at_m;
}

/// Returns how many cars fit on the grid, or in a queue behind the start.
std::size_t grid_capacity(const content::Route& route) {
  if (route.loop || route.grid.size() >= max_cars) return max_cars;
  const Fixed room_m = start_position_m(route, route.starts.front()) - route.points.front().at_m;
  return std::min<std::size_t>((room_m / queue_spacing_m).floor() + 1, max_cars);
}

}  // namespace

std::string why_route_is_unsuitable(const content::Route& route, std::size_t cars, int laps) {
  if (cars > grid_capacity(route))
    return fmt::format("has room for only {} on its start", grid_capacity(route));
  if (laps > 1 && !route.loop) return "is not a circuit, so it has no laps";
  if (route.length_m > content::Route::max_length_m / laps ||
      route.splits_m.size() * laps > content::max_splits)
    return fmt::format("is too long for {} laps", laps);
  return {};
}

void place_on_grid(const content::Stage& stage, const RaceSetup& race, std::size_t index,
                   CarState& car) {
  const content::Route& route = stage.route;
  const content::CarSpec& spec = race.entries[index].spec;
  const std::size_t in_order = race.from_the_back ? race.entries.size() - 1 - index : index;
  // Cars that cannot collide all start from the same place, because a queue would be unfair.
  const std::size_t slot = race.contact ? in_order : 0;
  if (const std::size_t cars = race.entries.size();
      race.contact && cars > 2 && cars <= route.grid.size()) {
    constexpr Fixed max_grid_length_m = 250_fx;
    const content::Start& place = route.grid[cars - 1 - slot][slot % 2];
    handling_model(spec).place(stage.ground, race.entries[index], place.position, place.heading,
                               car);
    set_progress(
        car.progress,
        route.locate(flat(place.position), 0_fx, std::min(max_grid_length_m, route.length_m)).at_m);
    return;
  }
  content::Start start = route.starts[slot % route.starts.size()];
  const int in_queue = static_cast<int>(slot / route.starts.size());
  const Fixed at_m = start_position_m(route, start) - queue_spacing_m * in_queue;
  if (in_queue > 0)
    start = {route.sample(at_m).position, heading_of(route.sample(at_m).direction), start.line_m};
  handling_model(spec).place(stage.ground, race.entries[index], start.position, start.heading, car);
  car.progress.line_m = start.line_m;
  set_progress(car.progress, at_m);
}

Controls stopping_controls(const content::Route& route, const CarState& car) {
  constexpr Fixed look_ahead_m = 25_fx;
  constexpr Fixed steer_per_degree = 1.2_fx;
  constexpr int gentle_brake = Controls::full * 2 / 3;
  const Vec2 aim =
      flat(route.sample_near(flat(car.body.position), car.progress.at_m + look_ahead_m).position -
           car.body.position);
  const Angle to_the_right =
      heading_of(flat(car.body.orientation.axes().forward)) - heading_of(aim);
  const Fixed steer = limit(to_the_right.degrees() * steer_per_degree, Fixed(Controls::full));
  return {.steer = coarse_steer(steer / Controls::full), .brake = gentle_brake};
}

}  // namespace hairpin::sim
