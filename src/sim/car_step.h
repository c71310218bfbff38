#pragma once

#include "content/event.h"
#include "content/stage/stage.h"
#include "sim/state.h"

namespace hairpin::sim {

/// The context in which each part of the simulation advances one car by one step.
struct CarStep {
  const content::Stage& stage;
  const RaceSetup& race;
  const Entry& entry;
  State& state;
  CarState& car;
  int index;
  Body before;  ///< The body as the step began, for swept tests.
  content::Events& events;

  [[nodiscard]] content::TimeStep time_step() const { return state.time_step; }

  /// Adds an event for this car and step. The caller fills in the rest.
  content::Event& report(content::Event::Kind kind) const {
    return events.emplace_back(content::Event{
        .kind = kind, .time_cs = state.time_cs(), .car = index, .position = car.body.position});
  }
};

}  // namespace hairpin::sim
