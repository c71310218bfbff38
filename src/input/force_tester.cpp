#include "input/force_tester.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hairpin::input {
namespace {

/// A push grows slowly and ends as soon as the wheel moves, so a strong wheel is hardly driven.
constexpr float push_ramp_s = 2, longest_push_s = 2.5F, enough_movement = 0.03F;
constexpr float settle_s = 1, shake_s = 1.5F, shake_hz = 6;

ForceTester::Result result_of(int after_right_push, int after_left_push) {
  using enum ForceTester::Result;
  if (after_right_push == 0 && after_left_push == 0) return no_movement;
  if (after_right_push != -after_left_push) return unclear;
  return after_right_push > 0 ? correct : reversed;
}

}  // namespace

void ForceTester::begin(Phase phase) {
  phase_ = phase;
  phase_s_ = 0;
  start_.reset();
}

ForceTester::Result ForceTester::advance(std::optional<float> position, float elapsed_s) {
  ++frames_;
  frame_s_ = elapsed_s;
  phase_s_ += elapsed_s;
  if (phase_ == Phase::shake && phase_s_ > shake_s) begin(Phase::idle);
  if (phase_ == Phase::settle && phase_s_ > settle_s) begin(Phase::push_left);
  if (phase_ != Phase::push_right && phase_ != Phase::push_left) return Result::none;

  if (!start_) start_ = position;
  const float moved = position && start_ ? *position - *start_ : 0;
  const int movement = (moved > enough_movement ? 1 : 0) - (moved < -enough_movement ? 1 : 0);
  if (movement == 0 && phase_s_ < longest_push_s) return Result::none;
  if (phase_ == Phase::push_right) {
    first_movement_ = movement;
    begin(Phase::settle);
    return Result::none;
  }
  begin(Phase::idle);
  return result_of(first_movement_, movement);
}

float ForceTester::force() const {
  const float push = std::min(phase_s_ / push_ramp_s, 1.0F);
  switch (phase_) {
    case Phase::push_right: return push;
    case Phase::push_left: return -push;
    case Phase::shake: return 0.6F * std::sin(2 * std::numbers::pi_v<float> * shake_hz * phase_s_);
    default: return 0;
  }
}

Feedback ForceTester::feedback(const std::string& device, const FeedbackOptions& options) const {
  return {.device = device,
          .force = force() * (options.reversed ? -options.force : options.force),
          .damper = options.force * (phase_ == Phase::settle ? 1 : 0.3F),
          .reversed = options.reversed,
          .step = frames_,
          .step_s = frame_s_};
}

}  // namespace hairpin::input
