#include "sim/course/recovery.h"

#include <algorithm>
#include <cstdint>

#include "sim/course/progress.h"
#include "sim/vehicle/vehicle.h"

namespace hairpin {
namespace {

constexpr Fixed fade_each_step = 0.08_fx;
constexpr int most_steps_in_deep_water = 25;
constexpr int most_steps_off_ground = 12;
constexpr int most_steps_beached = 100;
constexpr Fixed beached_m_per_s = 3_fx;
constexpr Fixed room_from_cars_m = 6_fx;
constexpr Fixed room_from_solids_m = 4_fx;
constexpr Fixed search_step_m = 2_fx;
constexpr int most_search_steps = 100;

/// Counts the steps for which `trouble` has lasted, and says when they are too many.
bool lasts(std::int32_t& steps, bool trouble, int most) {
  steps = trouble ? steps + 1 : 0;
  return steps >= most;
}

void watch_for_trouble(CarState& car) {
  const auto& wheels = car.vehicle.wheels;
  const bool in_water = std::ranges::any_of(wheels, [](const WheelState& wheel) {
    return wheel.surface == Surface::deep_water && wheel.triangle != no_triangle;
  });
  const bool off_ground =
      std::ranges::count(wheels, no_triangle, &WheelState::triangle) == wheel_count;
  const bool beached = car.crash.loose && length(car.body.velocity) < beached_m_per_s;

  Recovery& recovery = car.recovery;
  if (lasts(recovery.steps_in_water, in_water, most_steps_in_deep_water)) recovery.schedule();
  if (lasts(recovery.steps_off_ground, off_ground, most_steps_off_ground)) recovery.schedule();
  if (lasts(recovery.steps_beached, beached, most_steps_beached)) recovery.schedule();
}

/// Whether a car on the centre line there would stand in or against a solid wall.
bool is_walled(const Stage& stage, const RouteSample& road) {
  const Vec2 middle = flat(road.position);
  bool walled = false;
  stage.wall_index.for_each_in(Rect::around(middle, room_from_solids_m), [&](std::uint32_t index) {
    const Wall& wall = stage.walls[index];
    if (!wall.kind.solid || road.position.y + 1_fx < wall.bottom_m || road.position.y > wall.top_m)
      return;
    const Vec2 offset = lerp(wall.a, wall.b, nearest_share(wall.a, wall.b, middle)) - middle;
    walled = walled ||
             (abs(cross(road.direction, offset)) < 1_fx && length(offset) < room_from_solids_m);
  });
  return walled;
}

bool is_free(const CarStep& step, Fixed at_m) {
  const Route& road = step.stage.route.road_near(flat(step.car.body.position), at_m);
  const Fixed here_m = step.stage.route.wrapped(at_m);
  if (road.points[road.index_at(here_m)].no_recovery || is_walled(step.stage, road.sample(here_m)))
    return false;
  const Vec3 place = road.sample(here_m).position;
  return !step.race.contact || std::ranges::none_of(step.state.cars, [&](const CarState& other) {
    return &other != &step.car && distance(other.body.position, place) < room_from_cars_m;
  });
}

void put_back(const CarStep& step) {
  CarState& car = step.car;
  Fixed at_m = std::min(car.progress.at_m, car.progress.on_road_m);
  for (int tries = 0; tries < most_search_steps && !is_free(step, at_m); ++tries)
    at_m -= search_step_m;
  if (!step.stage.route.loop) at_m = step.stage.route.wrapped(at_m);

  const RouteSample road = step.stage.route.sample_near(flat(car.body.position), at_m);
  place_car(step.stage, step.entry.spec, road.position, heading_of(road.direction), car);
  set_progress(car.progress, at_m);
  car.recovery = {.phase = Recovery::Phase::fading_in,
                  .fade = 1_fx,
                  .count = car.recovery.count + 1,
                  .asked = car.recovery.asked};
  step.report(Event::Kind::recovered);
}

}  // namespace

void recover_if_lost(const CarStep& step, bool asked) {
  Recovery& recovery = step.car.recovery;
  if (asked && !recovery.asked && step.state.step > 0) recovery.schedule();
  recovery.asked = asked;
  watch_for_trouble(step.car);
  if (recovery.due_in_steps == 1) recovery.phase = Recovery::Phase::fading_out;
  recovery.due_in_steps = std::max(recovery.due_in_steps - 1, 0);

  if (recovery.phase == Recovery::Phase::fading_out) {
    recovery.fade += fade_each_step;
    if (recovery.fade >= 1_fx) put_back(step);
  } else if (recovery.phase == Recovery::Phase::fading_in) {
    recovery.fade = std::max(recovery.fade - fade_each_step, 0_fx);
    if (recovery.fade == 0_fx) recovery.phase = Recovery::Phase::none;
  }
}

}  // namespace hairpin
