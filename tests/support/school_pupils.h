#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <utility>

#include "core/math/floats.h"
#include "game/school/lesson_course.h"

// Scripted drivers with the habits of a school's pupils, good and bad.

namespace hairpin {

/// Changes some of the controls that another driver gives.
using Habit = std::function<void(const sim::State&, sim::Controls&)>;

inline game::Race::DriverFactory with_habit(const game::Race::DriverFactory& base,
                                            const Habit& habit) {
  struct Pupil : ai::Driver {
    std::unique_ptr<ai::Driver> base;
    Habit habit;
    sim::Controls drive(const sim::State& state) override {
      sim::Controls controls = base->drive(state);
      habit(state, controls);
      return controls;
    }
  };
  return [=](const content::Stage& stage, const sim::RaceSetup& race, int car) {
    auto pupil = std::make_unique<Pupil>();
    pupil->base = base(stage, race, car);
    pupil->habit = habit;
    return pupil;
  };
}

inline void hold_full_throttle(const sim::State& /*state*/, sim::Controls& controls) {
  controls.throttle = sim::Controls::full;
  controls.brake = 0;
}

/// Starts a second late, and never goes faster than 85 km/h.
inline void drive_timidly(const sim::State& state, sim::Controls& controls) {
  if (state.time_cs() < 100 || length(state.cars[0].body.velocity) > 23.6_fx) controls.throttle = 0;
}

/// Is flat out on the straights, and brakes only when it is prompted to, 0.4 s late.
inline Habit braking_when_prompted(const game::LessonCourse& course) {
  return [&course, seen = std::deque<bool>()](const sim::State& state,
                                              sim::Controls& controls) mutable {
    const sim::CarState& car = state.cars[0];
    seen.push_back(
        course.calls_for_braking(to_float(car.progress.at_m), to_float(length(car.body.velocity))));
    if (std::ssize(seen) > state.time_step.steps_in(40)) seen.pop_front();
    controls.brake = sim::Controls::full_if(seen.front());
    const bool in_bend = abs(course.stage()->route.curvature(car.progress.at_m, 20_fx)) > 0.003_fx;
    if (seen.front() || !in_bend) controls.throttle = sim::Controls::full_if(!seen.front());
  };
}

/// Holds keys in turn, from `tuning.moves_before_m` before each bend.
inline Habit pressing_keys(const content::Route& route, const game::LessonTuning& tuning) {
  return [&route, tuning, next = std::size_t(), began_cs = 0](const sim::State& state,
                                                              sim::Controls& controls) mutable {
    if (next < route.notes.size() &&
        state.cars[0].progress.at_m >= route.notes[next].at_m - tuning.moves_before_m) {
      ++next;
      began_cs = state.time_cs();
    }
    if (next == 0) return;
    const int right = route.notes[next - 1].side == content::Side::right ? 1 : -1;
    Fixed since_s = Fixed::ratio(state.time_cs() - began_cs, content::cs_per_s);
    for (const game::LessonTuning::Move& move : tuning.moves) {
      if (since_s < move.seconds) {
        controls.steer = sim::coarse_steer(Fixed(move.steer.round() * right));
        controls.throttle = sim::Controls::full_if(move.pedal.round() > 0);
        controls.brake = sim::Controls::full_if(move.pedal.round() < 0);
        controls.handbrake = sim::Controls::full_if(move.handbrake);
        return;
      }
      since_s -= move.seconds;
    }
  };
}

}  // namespace hairpin
