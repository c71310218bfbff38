#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "content/time_step.h"

namespace hairpin::game {

/// A fixed-timestep accumulator. It counts in integers, so no time is lost to rounding.
class StepClock {
 public:
  /// After a stall the game slows down instead of racing to catch up.
  static constexpr int max_steps_per_frame = 5;

  /// Adds `elapsed`, and returns how many steps are due.
  int tick(std::chrono::nanoseconds elapsed) {
    owed_ += elapsed;
    const auto due = owed_ / step_time;
    owed_ %= step_time;
    return static_cast<int>(std::min<std::int64_t>(due, max_steps_per_frame));
  }

  /// Returns the interpolation factor between the last two steps, from 0 to 1.
  [[nodiscard]] float fraction() const {
    return static_cast<float>(owed_.count()) / step_time.count();
  }

  static constexpr std::chrono::nanoseconds step_time = std::chrono::milliseconds(content::step_ms);

 private:
  std::chrono::nanoseconds owed_{};
};

}  // namespace hairpin::game
