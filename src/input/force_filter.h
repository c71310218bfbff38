#pragma once

#include <vector>

#include "input/device_state.h"

namespace hairpin::input {

/// What a wheel's motor is told to do. `force` is from -1 to 1, and the rest from 0 to 1.
struct WheelForce {
  float force = 0, spring = 0, damper = 0;

  friend bool operator==(const WheelForce&, const WheelForce&) = default;
};

/// Resamples the forces of the steps, which arrive a frame at a time, at a wheel's update rate. It
/// limits their slew rate, fades them in, and fades them out when no more arrive.
class ForceFilter {
 public:
  static constexpr int updates_per_second = 250;
  static constexpr float max_slew_per_s = 25;
  /// The force begins to fade when no step has arrived for this long.
  static constexpr float timeout_s = 0.15F;
  static constexpr float fade_in_s = 0.5F, fade_out_s = 0.15F;

  /// Takes a frame's feedback. One that names no device begins the fade at once.
  void submit(const Feedback& feedback);
  /// Returns the next update, `elapsed_s` after the last.
  [[nodiscard]] WheelForce advance(float elapsed_s);
  /// Returns true if it has faded out, so that no update is needed until the next submission.
  [[nodiscard]] bool is_silent() const { return stopped_ && gain_ == 0 && force_ == 0; }

 private:
  [[nodiscard]] float interpolated_force() const;

  Feedback latest_;
  std::vector<float> path_{0};  ///< The force at the last submission, and then at each new step.
  float since_step_s_ = 0;
  bool stopped_ = true;
  float gain_ = 0, force_ = 0;
};

}  // namespace hairpin::input
