#include "ai/driver.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>

#include "ai/path_follower.h"

namespace hairpin::ai {
namespace {

class Autopilot : public Driver {
 public:
  Autopilot(content::Route route, const sim::RaceSetup& race, int car, Fixed pace = 1_fx)
      : route_(std::move(route)), follower_(route_, race, car, {}), car_(car), pace_(pace) {}

  sim::Controls drive(const sim::State& state) override {
    const sim::CarState& car = state.cars[car_];
    sim::Controls controls = follower_.command(Observation::of(car), {.pace = pace_}).analogue();
    controls.recover = follower_.is_stuck(state, car);
    return controls;
  }

 private:
  content::Route route_;
  PathFollower follower_;
  int car_;
  Fixed pace_;
};

/// Acts on a delayed observation, which it extrapolates as a person does. It knows the steering's
/// position without delay.
class KeysDriver : public Driver {
 public:
  KeysDriver(const content::Stage& stage, const sim::RaceSetup& race, int car)
      : follower_(stage.route, race, car, {.cornering = 0.66_fx, .braking = 0.6_fx}), car_(car) {}

  sim::Controls drive(const sim::State& state) override {
    const sim::CarState& car = state.cars[car_];
    observations_.push_back(Observation::of(car));
    if (observations_.size() > reaction_steps + 1) observations_.pop_front();
    const DriveCommand command =
        follower_.command(observations_.front().extrapolated(anticipation_s));

    const content::KeySteering& keys = follower_.limits().key_steering;
    const auto steering_error = [&](int key) {
      return abs(keys.after_step(steering_, key, 1_fx) - command.steering * keys.lock_fraction);
    };
    const int key = std::ranges::min({0, 1, -1}, {}, steering_error);
    steering_ = keys.after_step(steering_, key, 1_fx);
    return {.steer = sim::coarse_steer(Fixed(-key)),
            .throttle = static_cast<std::uint8_t>(command.pedal > 0.3_fx ? sim::Controls::full : 0),
            .brake = static_cast<std::uint8_t>(command.pedal < -0.2_fx ? sim::Controls::full : 0),
            .recover = follower_.is_stuck(state, car),
            .steer_is_key = true,
            .throttle_is_key = true,
            .brake_is_key = true};
  }

 private:
  static constexpr std::size_t reaction_steps = 5;
  static constexpr Fixed anticipation_s = 0.25_fx;

  PathFollower follower_;
  int car_;
  std::deque<Observation> observations_;
  Fixed steering_;
};

}  // namespace

std::unique_ptr<Driver> make_autopilot(const content::Stage& stage, const sim::RaceSetup& race,
                                       int car) {
  return std::make_unique<Autopilot>(stage.route, race, car);
}

std::unique_ptr<Driver> make_branch_autopilot(const content::Stage& stage,
                                              const sim::RaceSetup& race, int car) {
  return std::make_unique<Autopilot>(
      stage.route.via_branches([](const content::Route&) { return true; }), race, car);
}

std::unique_ptr<Driver> make_rival_driver(const content::Stage& /*stage*/,
                                          const sim::RaceSetup& race, int car,
                                          std::shared_ptr<const RacingLine> line,
                                          const DriverProfile& profile) {
  return std::make_unique<Autopilot>(line->route(), race, car, profile.pace);
}

std::unique_ptr<Driver> make_keys_driver(const content::Stage& stage, const sim::RaceSetup& race,
                                         int car) {
  return std::make_unique<KeysDriver>(stage, race, car);
}

}  // namespace hairpin::ai
