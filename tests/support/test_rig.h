#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string_view>

#include "content/event.h"
#include "core/math/to_fixed.h"
#include "sim/controls.h"
#include "sim/state.h"
#include "sim/vehicle/handling_model.h"
#include "support/test_stages.h"

namespace hairpin {

inline constexpr sim::Controls keys_up{
    .steer_is_key = true, .throttle_is_key = true, .brake_is_key = true};

/// Returns keyboard controls. `steer` is -1 for left and 1 for right.
[[nodiscard]] constexpr sim::Controls keys(bool throttle, bool brake = false, int steer = 0,
                                           bool handbrake = false) {
  sim::Controls controls = keys_up;
  controls.throttle = throttle ? sim::Controls::full : 0;
  controls.brake = brake ? sim::Controls::full : 0;
  controls.steer = sim::coarse_steer(Fixed(steer));
  controls.handbrake = sim::Controls::full_if(handbrake);
  return controls;
}

[[nodiscard]] sim::RaceSetup race_on(const content::Stage& stage,
                                     std::string_view car_class_name = "works-hatch", int cars = 1);

/// Returns `race` with the simulation's version of every car, and with `aids` on.
[[nodiscard]] sim::RaceSetup in_simulation(sim::RaceSetup race, content::Aids aids = {});

/// Steps a race from the end of its countdown, and measures its first car. The stage must outlive
/// it.
struct TestRig {
  TestRig(const content::Stage& on, sim::RaceSetup setup);
  explicit TestRig(const content::Stage& on) : TestRig(on, race_on(on)) {}

  [[nodiscard]] sim::CarState& car() { return state.cars[0]; }
  [[nodiscard]] double speed_m_per_s() const {
    return to_double(length(state.cars[0].body.velocity));
  }
  [[nodiscard]] double time_s() const { return content::seconds_of_cs(state.time_cs()); }
  [[nodiscard]] Angle nose() const {
    return heading_of(flat(state.cars[0].body.orientation.axes().forward));
  }
  /// Returns the slip angle, which is positive if the nose points left of the direction of travel.
  [[nodiscard]] double slip_deg() const;
  [[nodiscard]] int count(content::Event::Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &content::Event::kind));
  }

  /// Steps the race, with the same controls for every car.
  void hold(sim::Controls controls, int steps = 1);
  /// Steps the race, and returns whether `done` became true within `max_s` seconds.
  bool hold_until(sim::Controls controls, const std::function<bool()>& done, int max_s = 60);
  /// Puts a car at `position` on the ground, rolling at `velocity`.
  void launch(Vec2 position, Angle heading, Vec2 velocity, int index = 0);

  const content::Stage& stage;
  sim::RaceSetup race;
  sim::State state;
  content::Events events;
  double turned_deg = 0;     ///< This is the total yaw. Left is positive.
  double yaw_deg_per_s = 0;  ///< This is measured over the last step.
};

}  // namespace hairpin
