#pragma once

#include "content/event.h"
#include "content/stage.h"
#include "sim/state.h"

namespace hairpin {

/// What each part of the simulation is given to work on one car for one step.
struct CarStep {
  const Stage& stage;
  const RaceSetup& race;
  const Entry& entry;
  State& state;
  CarState& car;
  int index;
  Body before;  ///< The body as the step began, for swept tests.
  Events& events;

  /// Adds an event of this car and step, for the caller to fill in further.
  Event& report(Event::Kind kind) const {
    return events.emplace_back(
        Event{.kind = kind, .step = state.step, .car = index, .position = car.body.position});
  }
};

}  // namespace hairpin
