#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "content/time_step.h"

namespace hairpin::game {

/// Turns the frames' uneven time into whole steps, without losing a nanosecond to rounding.
class StepClock {
 public:
  /// After a stall the game slows down instead of racing to catch up.
  static constexpr int max_steps_per_frame = 5;

  /// How many steps are due, now that `elapsed` has passed.
  int tick(std::chrono::nanoseconds elapsed) {
    owed_ += elapsed;
    const auto due = owed_ / step_time;
    owed_ %= step_time;
    return static_cast<int>(std::min<std::int64_t>(due, max_steps_per_frame));
  }

  /// How far the present is from the last step but one to the last.
  [[nodiscard]] float fraction() const {
    return static_cast<float>(owed_.count()) / step_time.count();
  }

  static constexpr std::chrono::nanoseconds step_time = std::chrono::milliseconds(content::step_ms);

 private:
  std::chrono::nanoseconds owed_{};
};

}  // namespace hairpin::game
