#pragma once

#include <optional>
#include <vector>

#include "content/conditions.h"
#include "content/event.h"
#include "view/car_view.h"

namespace hairpin {

inline constexpr Fixed turntable_radius_m = 2.8_fx;

/// What can be seen and heard of a race at one moment. It says nothing of how the race is run.
struct RaceView {
  double time_s = 0;  ///< Since the go: negative in the countdown.
  int step = 0;       ///< The last that has been run.
  Conditions conditions;
  std::vector<CarView> cars;
  std::optional<CarView> ghost;  ///< An earlier run, which touches nothing.
  bool contact = true;           ///< Otherwise each car sees the others as ghosts.
  bool turntable = false;        ///< The first car stands on one.
  bool service_bay = false;      ///< Its team is behind it.
  int podium_place = 0;          ///< From 1 to 3, if its crew is being cheered.
  Events events;                 ///< Of the step that led here. A view between steps has none.
};

/// Fills `result` with the race `share` of the way through a step, reusing its memory.
void between(const RaceView& before, const RaceView& after, float share, RaceView& result);

}  // namespace hairpin
