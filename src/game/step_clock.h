#pragma once

#include <algorithm>
#include <chrono>

#include "content/time_step.h"

namespace hairpin::game {

[[nodiscard]] constexpr std::chrono::nanoseconds duration_of(int time_cs) {
  return std::chrono::milliseconds(10) * time_cs;
}

/// A frame of this length runs at least one step of any model, and leaves no time owed.
inline constexpr std::chrono::nanoseconds longest_step = duration_of(content::TimeStep::longest_cs);

/// A fixed-timestep accumulator. It counts in integers, so no time is lost to rounding.
class StepClock {
 public:
  /// After a stall the game slows down instead of racing to catch up.
  static constexpr std::chrono::milliseconds max_time_per_frame{200};

  explicit StepClock(content::TimeStep time_step) : step_time_(duration_of(time_step.cs)) {}

  /// Adds `elapsed`, and returns how many steps are due.
  int tick(std::chrono::nanoseconds elapsed) {
    owed_ += elapsed;
    const auto due = owed_ / step_time_;
    owed_ %= step_time_;
    return static_cast<int>(std::min(due, max_time_per_frame / step_time_));
  }

  /// Returns the interpolation factor between the last two steps, from 0 to 1.
  [[nodiscard]] float fraction() const {
    return static_cast<float>(owed_.count()) / step_time_.count();
  }

 private:
  std::chrono::nanoseconds step_time_, owed_{};
};

}  // namespace hairpin::game
