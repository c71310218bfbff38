#include "drivers/driver.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>

#include "drivers/pilot.h"
#include "sim/vehicle/steering.h"

namespace hairpin {
namespace {

class Autopilot : public Driver {
 public:
  Autopilot(Route route, const RaceSetup& race, int car)
      : route_(std::move(route)), pilot_(route_, race, car, {}), car_(car) {}

  Controls drive(const State& state) override {
    const CarState& car = state.cars[car_];
    Controls controls = pilot_.intend(Sight::of(car)).analogue();
    controls.recover = pilot_.is_stuck(state, car);
    return controls;
  }

 private:
  Route route_;
  Pilot pilot_;
  int car_;
};

/// It sees the car late and guesses the rest, as a person does. Only its own fingers are current.
class KeysDriver : public Driver {
 public:
  KeysDriver(const Stage& stage, const RaceSetup& race, int car)
      : pilot_(stage.route, race, car, {.cornering = 0.66_fx, .braking = 0.6_fx}), car_(car) {}

  Controls drive(const State& state) override {
    const CarState& car = state.cars[car_];
    seen_.push_back(Sight::of(car));
    if (seen_.size() > reaction_steps + 1) seen_.pop_front();
    const Intent intent = pilot_.intend(seen_.front().after(anticipation_s));

    const auto miss = [&](int key) {
      return abs(steering_after_key(steering_, key, 1_fx) - intent.steering * key_lock_share);
    };
    const int key = std::ranges::min({0, 1, -1}, {}, miss);
    steering_ = steering_after_key(steering_, key, 1_fx);
    return {.steer = coarse_steer(Fixed(-key)),
            .throttle = static_cast<std::uint8_t>(intent.pedal > 0.3_fx ? Controls::full : 0),
            .brake = static_cast<std::uint8_t>(intent.pedal < -0.2_fx ? Controls::full : 0),
            .recover = pilot_.is_stuck(state, car),
            .steer_is_key = true,
            .throttle_is_key = true,
            .brake_is_key = true};
  }

 private:
  static constexpr std::size_t reaction_steps = 5;
  static constexpr Fixed anticipation_s = 0.25_fx;
  /// Keys also push the nose round, so they need less lock than a wheel.
  static constexpr Fixed key_lock_share = 0.6_fx;

  Pilot pilot_;
  int car_;
  std::deque<Sight> seen_;
  Fixed steering_;
};

}  // namespace

std::unique_ptr<Driver> make_autopilot(const Stage& stage, const RaceSetup& race, int car) {
  return std::make_unique<Autopilot>(stage.route, race, car);
}

std::unique_ptr<Driver> make_explorer(const Stage& stage, const RaceSetup& race, int car) {
  return std::make_unique<Autopilot>(stage.route.by_way_of([](const Route&) { return true; }), race,
                                     car);
}

std::unique_ptr<Driver> make_keys_driver(const Stage& stage, const RaceSetup& race, int car) {
  return std::make_unique<KeysDriver>(stage, race, car);
}

}  // namespace hairpin
