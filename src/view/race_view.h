#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <span>
#include <vector>

#include "content/event.h"
#include "content/stage/conditions.h"
#include "content/stage/weather_key.h"
#include "view/car_view.h"

namespace hairpin::view {

inline constexpr Fixed turntable_radius_m = 2.8_fx;
/// A podium's deck is this far above the road, which clears a snow bank.
inline constexpr float podium_height_m = 1.3F;

/// What can be seen and heard of a race at one moment. It says nothing of how the race is run.
struct RaceView {
  double time_s = 0;  ///< The time since the start signal, negative in the countdown.
  int time_cs = 0;    ///< The end of the last step that has been run.
  content::TimeStep time_step;
  content::Conditions conditions;
  /// The stage's weather by place, which it borrows. It is empty if other weather was chosen.
  std::span<const content::WeatherKey> weather_keys;
  std::vector<CarView> cars;
  /// Earlier runs, which touch nothing. One that has ended is empty.
  std::vector<std::optional<CarView>> ghosts;
  bool contact = true;       ///< Otherwise each car sees the others as ghosts.
  bool turntable = false;    ///< The first car stands on a turntable.
  bool service_bay = false;  ///< Its service crew is behind it.
  int podium_place = 0;      ///< From 1 to 3, if its crew is being cheered.
  content::Events events;    ///< The events of the last step. An interpolated view has none.
};

/// The position and motion from which the race is heard.
struct Listener {
  int car = 0;
  bool inside = false;
  glm::vec3 position{}, velocity{};
  glm::vec3 right{1, 0, 0};
};

/// Fills `result` with the race at `fraction` of the way through a step, reusing its memory.
void interpolate(const RaceView& before, const RaceView& after, float fraction, RaceView& result);

}  // namespace hairpin::view
