#include "game/school/driving_log.h"

#include <algorithm>
#include <cmath>

#include "core/math/floats.h"
#include "sim/race/progress.h"

namespace hairpin::game {
namespace {

float slip_deg_of(const view::CarView& car) {
  constexpr float rolling_m_per_s = 3;
  const glm::vec3 nose = car.forward();
  const glm::vec3 course = car.velocity;
  if (glm::length(course) < rolling_m_per_s) return 0;
  return glm::degrees(
      std::atan2(course.z * nose.x - course.x * nose.z, course.x * nose.x + course.z * nose.z));
}

DrivingLog::Sample log_sample(const content::Route& route, const view::CarView& car,
                              sim::Controls controls) {
  constexpr int light_braking = sim::Controls::full / 8;
  const content::RoutePosition place =
      sim::follow_route(route, flat(to_fixed(car.position)), to_fixed(car.at_m));
  const Fixed half_width_m = route.width_at(place.at_m) / 2;
  return {.at_m = car.at_m,
          .m_per_s = glm::length(car.velocity),
          .slip_deg = slip_deg_of(car),
          .left_room_m = to_float(half_width_m + place.right_m),
          .right_room_m = to_float(half_width_m - place.right_m),
          .steer = -controls.steer / float{sim::Controls::full_lock},
          .throttle = controls.throttle / float{sim::Controls::full},
          .brakes = controls.brake > light_braking,
          .handbrake = controls.pulls_handbrake(),
          .airborne = std::ranges::none_of(car.wheels, &view::WheelView::touching)};
}

}  // namespace

DrivingLog::DrivingLog(const content::Stage& stage, const Replay& replay) {
  const Run& run = replay.runs.front();
  view::CarView car;
  for (int time_cs = 0; time_cs < replay.end_cs() && car.is_running();
       time_cs += Run::pose_interval_cs) {
    run.show(stage.ground, time_cs, replay.setup.time_step(), car);
    Sample sample = log_sample(stage.route, car, replay.controls_after(time_cs)[0]);
    sample.time_s = static_cast<float>(time_cs + car.penalty_cs) / content::cs_per_s;
    if (!samples_.empty()) sample.at_m = std::max(sample.at_m, samples_.back().at_m);
    samples_.push_back(sample);
  }
  for (const content::Event& event : replay.events) {
    using enum content::Event::Kind;
    const int index = event.time_cs / Run::pose_interval_cs;
    if (index < 0 || index >= std::ssize(samples_)) continue;
    samples_[index].hit |= event.kind == hit || event.kind == roll;
    samples_[index].recovered |= event.kind == recovered;
  }
  if (samples_.empty()) samples_.emplace_back();
}

std::span<const DrivingLog::Sample> DrivingLog::between(float from_m, float to_m) const {
  const auto first = std::ranges::lower_bound(samples_, from_m, {}, &Sample::at_m);
  return {first, std::ranges::lower_bound(first, samples_.end(), to_m, {}, &Sample::at_m)};
}

const DrivingLog::Sample& DrivingLog::at(float at_m) const {
  const auto found = std::ranges::lower_bound(samples_, at_m, {}, &Sample::at_m);
  return found == samples_.end() ? samples_.back() : *found;
}

}  // namespace hairpin::game
