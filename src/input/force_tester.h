#pragma once

#include <cstdint>
#include <optional>

#include "input/force_feedback.h"

namespace hairpin::input {

/// Tries a wheel's motor outside a race. It can find the motor's direction, by pushing the wheel
/// each way and watching where it goes.
class ForceTester {
 public:
  enum class Result : std::uint8_t { none, correct, reversed, no_movement, unclear };

  void check_direction() { begin(Phase::push_right); }
  /// Shakes the wheel briefly, so that the player can judge the strength.
  void shake() { begin(Phase::shake); }
  void stop() { begin(Phase::idle); }

  /// Call this once per frame. `position` is the wheel's, from -1 (left) to 1, if it is known. It
  /// returns a result in the frame in which a check ends.
  Result advance(std::optional<float> position, float elapsed_s);
  [[nodiscard]] bool is_running() const { return phase_ != Phase::idle; }
  /// Returns what to send while it is running.
  [[nodiscard]] Feedback feedback(const std::string& device, const FeedbackOptions& options) const;

 private:
  enum class Phase : std::uint8_t { idle, push_right, settle, push_left, shake };

  void begin(Phase phase);
  [[nodiscard]] float force() const;

  Phase phase_ = Phase::idle;
  float phase_s_ = 0, frame_s_ = 0;
  std::uint32_t frames_ = 0;
  std::optional<float> start_;  ///< The wheel's position when the push began.
  int first_movement_ = 0;      ///< It is 1 if the first push moved it right, and -1 if left.
};

}  // namespace hairpin::input
