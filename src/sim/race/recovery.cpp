#include "sim/race/recovery.h"

#include <algorithm>
#include <cstdint>

#include "sim/race/progress.h"
#include "sim/vehicle/handling_model.h"

namespace hairpin::sim {
namespace {

constexpr int fade_cs = 52;
constexpr int max_in_deep_water_cs = 100;
constexpr int max_off_ground_cs = 48;
constexpr int max_beached_cs = 400;
constexpr Fixed beached_m_per_s = 3_fx;
constexpr Fixed car_clearance_m = 6_fx;
constexpr Fixed wall_clearance_m = 4_fx;
constexpr Fixed search_step_m = 2_fx;
constexpr int max_search_steps = 100;

void detect_stranding(CarState& car, content::TimeStep time_step) {
  // This counts the consecutive steps for which `condition` has held.
  const auto persists = [time_step](std::int32_t& steps, bool condition, int max_cs) {
    steps = condition ? steps + 1 : 0;
    return steps >= time_step.steps_in(max_cs);
  };
  const VehicleOutput vehicle = vehicle_output(car);
  const auto& wheels = vehicle.wheels;
  const bool in_water = std::ranges::any_of(wheels, [](const WheelOutput& wheel) {
    return wheel.surface == content::Surface::deep_water && wheel.over_ground;
  });
  const bool off_ground = std::ranges::none_of(wheels, &WheelOutput::over_ground);
  const bool beached = vehicle.tumbling && length(car.body.velocity) < beached_m_per_s;

  Recovery& recovery = car.recovery;
  if (persists(recovery.steps_in_water, in_water, max_in_deep_water_cs)) recovery.schedule();
  if (persists(recovery.steps_off_ground, off_ground, max_off_ground_cs)) recovery.schedule();
  if (persists(recovery.steps_beached, beached, max_beached_cs)) recovery.schedule();
}

/// Returns true if a car on the centre line at `road` would stand in or against a solid wall.
bool is_blocked_by_wall(const content::Stage& stage, const content::RouteSample& road) {
  const Vec2 centre = flat(road.position);
  bool walled = false;
  stage.wall_index.for_each_in(Rect::around(centre, wall_clearance_m), [&](std::uint32_t index) {
    const content::Wall& wall = stage.walls[index];
    if (!wall.kind.solid || road.position.y + 1_fx < wall.bottom_m || road.position.y > wall.top_m)
      return;
    const Vec2 offset = lerp(wall.a, wall.b, nearest_fraction(wall.a, wall.b, centre)) - centre;
    walled =
        walled || (abs(cross(road.direction, offset)) < 1_fx && length(offset) < wall_clearance_m);
  });
  return walled;
}

bool can_respawn_at(const CarStep& step, Fixed at_m) {
  const content::Route& road = step.stage.route.road_near(flat(step.car.body.position), at_m);
  const Fixed here_m = step.stage.route.wrapped(at_m);
  if (road.points[road.index_at(here_m)].no_recovery ||
      is_blocked_by_wall(step.stage, road.sample(here_m)))
    return false;
  const Vec3 place = road.sample(here_m).position;
  return !step.race.contact || std::ranges::none_of(step.state.cars, [&](const CarState& other) {
    return &other != &step.car && distance(other.body.position, place) < car_clearance_m;
  });
}

void respawn(const CarStep& step) {
  CarState& car = step.car;
  Fixed at_m = std::min(car.progress.at_m, car.progress.on_road_m);
  for (int tries = 0; tries < max_search_steps && !can_respawn_at(step, at_m); ++tries)
    at_m -= search_step_m;
  if (!step.stage.route.loop) at_m = step.stage.route.wrapped(at_m);

  const content::RouteSample road = step.stage.route.sample_near(flat(car.body.position), at_m);
  handling_model(car).place(step.stage.ground, step.entry, road.position,
                            heading_of(road.direction), car);
  set_progress(car.progress, at_m);
  car.recovery = {.phase = Recovery::Phase::fading_in,
                  .fade = 1_fx,
                  .count = car.recovery.count + 1,
                  .requested = car.recovery.requested};
  step.report(content::Event::Kind::recovered);
}

void begin_recovery(const CarStep& step) {
  step.car.recovery.phase = Recovery::Phase::fading_out;
  Progress& progress = step.car.progress;
  if (progress.finished || step.state.step <= 0) return;
  progress.last_penalty_cs = step.state.time_cs();
  if (step.race.is_wheel_to_wheel()) return;
  progress.penalty_cs =
      std::min(progress.penalty_cs + recovery_penalty_s * content::cs_per_s, max_penalty_cs);
}

/// Returns the change in each step that completes a fade in `time_cs`.
Fixed fade_rate(const CarStep& step, int time_cs) {
  return 1_fx / step.time_step().steps_in(time_cs) + Fixed::from_raw(1);
}

/// The wait comes before the respawn, because a car that waited on the road would block it.
int fade_out_cs(const CarStep& step) {
  const bool waits = step.race.is_wheel_to_wheel() && step.car.progress.is_running();
  return waits ? recovery_wait_s * content::cs_per_s : fade_cs;
}

}  // namespace

void update_recovery(const CarStep& step, bool requested) {
  Recovery& recovery = step.car.recovery;
  if (step.car.progress.has_retired()) {
    recovery = {.fade = approach(recovery.fade, 0_fx, fade_rate(step, fade_cs)),
                .count = recovery.count};
    return;
  }
  // A second press while the picture comes back is taken for a slip of the finger.
  if (requested && !recovery.requested && step.state.step > 0 &&
      recovery.phase == Recovery::Phase::none)
    recovery.schedule();
  recovery.requested = requested;
  detect_stranding(step.car, step.time_step());
  if (recovery.due_in_steps == 1 && recovery.phase != Recovery::Phase::fading_out)
    begin_recovery(step);
  recovery.due_in_steps = std::max(recovery.due_in_steps - 1, 0);

  if (recovery.phase == Recovery::Phase::fading_out) {
    recovery.fade += fade_rate(step, fade_out_cs(step));
    if (recovery.fade >= 1_fx) respawn(step);
  } else if (recovery.phase == Recovery::Phase::fading_in) {
    recovery.fade = approach(recovery.fade, 0_fx, fade_rate(step, fade_cs));
    if (recovery.fade == 0_fx) recovery.phase = Recovery::Phase::none;
  }
}

}  // namespace hairpin::sim
