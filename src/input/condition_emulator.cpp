#include "input/condition_emulator.h"

#include <algorithm>
#include <cmath>

namespace hairpin::input {

Feedback ConditionEmulator::fold(Feedback feedback, std::optional<float> position,
                                 std::chrono::milliseconds now) {
  // The position is a frame old, so a stronger or quicker damper would make the wheel oscillate.
  constexpr float full_damping_speed_per_s = 3, smoothing_s = 0.04F;
  if (const float elapsed_s = std::chrono::duration<float>(now - read_at_).count(); elapsed_s > 0) {
    const float measured = position && position_ ? (*position - *position_) / elapsed_s : 0;
    speed_per_s_ = std::lerp(measured, speed_per_s_, std::exp(-elapsed_s / smoothing_s));
    position_ = position;
    read_at_ = now;
  }
  float to_right = 0;
  if (lacks_spring_) to_right -= feedback.spring * position.value_or(0);
  if (lacks_damper_)
    to_right -= feedback.damper * std::clamp(speed_per_s_ / full_damping_speed_per_s, -1.0F, 1.0F);
  const float added = feedback.reversed ? -to_right : to_right;
  feedback.force += added;
  feedback.lock_force += added;
  for (float& force : feedback.earlier_forces) force += added;
  return feedback;
}

}  // namespace hairpin::input
