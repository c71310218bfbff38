#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>

#include "ai/deciding_driver.h"
#include "ai/path_follower.h"
#include "ai/rejoining.h"

namespace hairpin::ai {
namespace {

constexpr std::size_t reaction_decisions = decisions_per_second / 5;
constexpr Fixed keys_pace = 0.8_fx;

/// Acts on what it saw 200 ms ago. Like a person, it knows which keys it has pressed since, and
/// guesses what they have done to the car.
class KeysDriver : public DecidingDriver {
 public:
  KeysDriver(const content::Stage& stage, const sim::RaceSetup& race, int car)
      : DecidingDriver(race),
        tuning_(DriverTuning::keys(race.handling())),
        follower_(std::make_shared<RacingLine>(stage, stage.route, tuning_.margin_m), race, car,
                  tuning_),
        car_(car) {}

 private:
  sim::Controls decide(const sim::State& state) override {
    moments_.push_back({Observation::of(state.cars[car_]), steering_});
    if (moments_.size() > reaction_decisions + 1) {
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
    const auto pressed = [](bool down) {
      return static_cast<std::uint8_t>(down ? sim::Controls::full : 0);
    };
    return {.steer = sim::coarse_steer(Fixed(-key)),
            .throttle = pressed(command.pedal > tuning_.throttle_key_from),
            .brake = pressed(command.pedal < -tuning_.brake_key_from),
            .recover = rejoining_.needs_recovery(),
            .steer_is_key = true,
            .throttle_is_key = true,
            .brake_is_key = true};
  }

  struct Moment {
    Observation car;
    Fixed steering;
  };

  /// Predicts the car by dead reckoning from the oldest observation.
  [[nodiscard]] Observation expected_now() const {
    const content::VehicleLimits& limits = follower_.plan().limits();
    Observation car = moments_.front().car;
    const Fixed m_per_s = length(car.velocity);
    // With the steering aid, the input asks for a share of the grip and not for an angle.
    Fixed full_rad_per_s = limits.lock.at(m_per_s).radians() * m_per_s / limits.wheelbase_m;
    if (limits.has_steering_aid)
      full_rad_per_s = std::min(
          full_rad_per_s,
          follower_.plan()[follower_.line().place_at(car.at_m).index].grip.cornering_m_per_s2 * 2 /
              std::max(m_per_s, 1_fx));
    Fixed turn_rad = limit((car.course() - earlier_course_).radians(), 0.1_fx);
    for (std::size_t index = 1; index < moments_.size(); ++index) {
      const Fixed steered_rad_per_s =
          limit(moments_[index].steering * full_rad_per_s * tuning_.expected_yaw_gain, 3_fx);
      car.yaw_rad_per_s = lerp(car.yaw_rad_per_s, steered_rad_per_s, tuning_.expected_yaw_easing);
      turn_rad =
          lerp(turn_rad, car.yaw_rad_per_s / decisions_per_second, tuning_.expected_course_easing);
      car.tyre_heading += Angle::from_radians(limits.cornering_compliance_s > 0_fx
                                                  ? turn_rad
                                                  : car.yaw_rad_per_s / decisions_per_second);
      car.velocity = turned_left(car.velocity, Angle::from_radians(turn_rad));
      car.position += car.velocity / decisions_per_second;
      car.at_m += m_per_s / decisions_per_second;
    }
    return car;
  }

  const DriverTuning& tuning_;
  PathFollower follower_;
  Rejoining rejoining_;
  int car_;
  std::deque<Moment> moments_;
  Angle earlier_course_;  ///< The course one decision before the oldest observation.
  Fixed steering_;
};

}  // namespace

std::unique_ptr<Driver> make_keys_driver(const content::Stage& stage, const sim::RaceSetup& race,
                                         int car) {
  return std::make_unique<KeysDriver>(stage, race, car);
}

}  // namespace hairpin::ai
