#pragma once

#include "content/event.h"
#include "content/handling.h"
#include "input/device_state.h"
#include "sim/state.h"

namespace hairpin::input {

/// How a player wants the feedback.
struct FeedbackOptions {
  float force = 1, rumble = 1;  ///< Each is a strength, from 0 to 1.
  bool reversed = false;        ///< The wheel's motor turns the wrong way.
  bool mirrored = false;        ///< The player sees the stage mirrored.
};

/// Computes the force feedback and rumble for one car.
class ForceFeedback {
 public:
  /// The simulation car's steering torque that uses all of the chosen strength.
  static constexpr float full_torque_n_m = 9;

  /// Call this after each step, with the step's events. `index` is the car's index in the race.
  void follow(content::Handling handling, const sim::CarState& car, int index,
              const content::Events& events);
  /// `past_lock_deg` is how far the player's wheel is beyond the car's lock; right is positive.
  [[nodiscard]] Feedback feedback(const std::string& device, const FeedbackOptions& options,
                                  float past_lock_deg = 0) const;

 private:
  void follow_impacts(const sim::CarState& car, int index, const content::Events& events);

  Feedback now_;
  /// A decaying kick from impacts. Its sign is the direction in which it turns the wheel.
  float jolt_ = 0;
};

}  // namespace hairpin::input
