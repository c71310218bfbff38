#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>

#include "ai/driver.h"
#include "ai/path_follower.h"
#include "ai/rejoining.h"

namespace hairpin::ai {
namespace {

constexpr int reaction_cs = 20;
constexpr Fixed keys_pace = 0.8_fx;
/// A person stays further from the edges than the autopilot does.
constexpr Fixed keys_margin_m = 0.7_fx;

// A person expects the yaw rate to follow the steering, and the course to follow the yaw rate.
constexpr Fixed expected_yaw_easing = 0.042_fx;
constexpr Fixed expected_yaw_gain = 1.18_fx;
constexpr Fixed expected_course_easing = 0.43_fx;

constexpr Fixed throttle_key_from = 0.03_fx;
constexpr Fixed brake_key_from = 0.79_fx;

constexpr SteeringGains keys_gains{.preview_s = 0.083_fx,
                                   .preview_m = 0.5_fx,
                                   .closing_per_s = 0.73_fx,
                                   .course_per_s = 5.4_fx,
                                   .slide = 0.37_fx,
                                   .slide_m_per_s = 0.5_fx,
                                   .slide_per_s = 2_fx,
                                   .yaw_lead = 0.28_fx,
                                   .front_slip = 0.47_fx,
                                   .slip_per_yaw_m = 3.8_fx,
                                   .max_front_slip_m_per_s = 8.9_fx};

/// Acts on what it saw 200 ms ago. Like a person, it knows which keys it has pressed since, and
/// guesses what they have done to the car.
class KeysDriver : public Driver {
 public:
  KeysDriver(const content::Stage& stage, const sim::RaceSetup& race, int car)
      : follower_(std::make_shared<RacingLine>(stage, stage.route, keys_margin_m), race, car,
                  keys_gains),
        car_(car) {}

  sim::Controls drive(const sim::State& state) override {
    moments_.push_back({Observation::of(state.cars[car_]), steering_});
    if (std::ssize(moments_) > state.time_step.steps_in(reaction_cs) + 1) {
      earlier_course_ = moments_.front().car.course();
      moments_.pop_front();
    }
    const Observation car = expected_now();
    const DriveCommand planned = follower_.command(car, {.pace = keys_pace});
    const DriveCommand command =
        rejoining_.command(follower_.line(), car, state, car_).value_or(planned);

    const content::KeySteering& keys = follower_.plan().limits().key_steering;
    const auto steering_error = [&](int key) {
      return abs(keys.after_step(steering_, key, 1_fx) - command.steering);
    };
    const int key = std::ranges::min({0, 1, -1}, {}, steering_error);
    steering_ = keys.after_step(steering_, key, 1_fx);

    return {.steer = sim::coarse_steer(Fixed(-key)),
            .throttle = sim::Controls::full_if(command.pedal > throttle_key_from),
            .brake = sim::Controls::full_if(command.pedal < -brake_key_from),
            .recover = rejoining_.needs_recovery(),
            .steer_is_key = true,
            .throttle_is_key = true,
            .brake_is_key = true};
  }

 private:
  struct Moment {
    Observation car;
    Fixed steering;
  };

  /// Predicts the car by dead reckoning from the oldest observation.
  [[nodiscard]] Observation expected_now() const {
    const content::VehicleLimits& limits = follower_.plan().limits();
    const content::TimeStep time_step = follower_.time_step();
    Observation car = moments_.front().car;
    const Fixed m_per_s = length(car.velocity);
    const Fixed lock_rad = limits.lock.at(m_per_s).radians();
    Fixed turn_rad = limit((car.course() - earlier_course_).radians(), time_step.scaled(0.1_fx));
    for (std::size_t index = 1; index < moments_.size(); ++index) {
      const Fixed steered_rad_per_s = limit(
          moments_[index].steering * lock_rad * m_per_s * expected_yaw_gain / limits.wheelbase_m,
          3_fx);
      car.yaw_rad_per_s =
          lerp(car.yaw_rad_per_s, steered_rad_per_s, time_step.scaled(expected_yaw_easing));
      turn_rad = lerp(turn_rad, time_step.in_one_step(car.yaw_rad_per_s),
                      time_step.scaled(expected_course_easing));
      car.tyre_heading += Angle::from_radians(turn_rad);
      car.velocity = turned_left(car.velocity, Angle::from_radians(turn_rad));
      car.position += time_step.in_one_step(car.velocity);
      car.at_m += time_step.in_one_step(m_per_s);
    }
    return car;
  }

  PathFollower follower_;
  Rejoining rejoining_;
  int car_;
  std::deque<Moment> moments_;
  Angle earlier_course_;  ///< The course one step before the oldest observation.
  Fixed steering_;
};

}  // namespace

std::unique_ptr<Driver> make_keys_driver(const content::Stage& stage, const sim::RaceSetup& race,
                                         int car) {
  return std::make_unique<KeysDriver>(stage, race, car);
}

}  // namespace hairpin::ai
