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

inline constexpr Controls keys_up{
    .steer_is_key = true, .throttle_is_key = true, .brake_is_key = true};

/// Keys: `steer` is -1 for left and 1 for right.
[[nodiscard]] constexpr Controls keys(bool throttle, bool brake = false, int steer = 0,
                                      bool handbrake = false) {
  Controls controls = keys_up;
  controls.throttle = throttle ? Controls::full : 0;
  controls.brake = brake ? Controls::full : 0;
  controls.steer = coarse_steer(Fixed(steer));
  controls.handbrake = handbrake;
  return controls;
}

[[nodiscard]] RaceSetup race_on(const Stage& stage, std::string_view car_class_name = "works-hatch",
                                int cars = 1);

/// A race at the go, with instruments on its first car. Borrows the stage.
struct Trial {
  Trial(const Stage& on, RaceSetup setup);
  explicit Trial(const Stage& on) : Trial(on, race_on(on)) {}

  [[nodiscard]] CarState& car() { return state.cars[0]; }
  [[nodiscard]] double speed_m_per_s() const {
    return to_double(length(state.cars[0].body.velocity));
  }
  [[nodiscard]] double time_s() const { return seconds_of(state.step); }
  [[nodiscard]] Angle nose() const {
    return heading_of(flat(state.cars[0].body.orientation.axes().forward));
  }
  /// How far the nose is to the left of the way that the car goes.
  [[nodiscard]] double slip_deg() const;
  [[nodiscard]] int count(Event::Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
  }

  /// Every car is given the same controls.
  void hold(Controls controls, int steps = 1);
  /// Says whether `done` came true within `most_s`.
  bool hold_until(Controls controls, const std::function<bool()>& done, int most_s = 60);
  /// Puts a car at `position` on the ground, rolling at `velocity`.
  void launch(Vec2 position, Angle heading, Vec2 velocity, int index = 0);

  const Stage& stage;
  RaceSetup race;
  State state;
  Events events;
  double turned_deg = 0;     ///< In all; left is positive.
  double yaw_deg_per_s = 0;  ///< In the last step.
};

}  // namespace hairpin
