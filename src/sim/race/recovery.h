#pragma once

#include <cstdint>
#include <tuple>

#include "content/time_step.h"
#include "core/math/fixed.h"

namespace hairpin::sim {

struct CarStep;

/// A recovery adds this to a car's time.
inline constexpr int recovery_penalty_s = 10;
/// Where places go by who is in front, the car waits this long for its recovery instead.
inline constexpr int recovery_wait_s = 3;
/// The penalties of one run stop growing here, where its time no longer counts anyway.
inline constexpr int max_penalty_cs = 3600 * content::cs_per_s;

/// The state of a recovery, which respawns a car on the road.
struct Recovery {
  enum class Phase : std::uint8_t { none, fading_out, fading_in };

  Phase phase = Phase::none;
  std::int32_t due_in_steps = 0;  ///< It is 0 if no recovery is scheduled.
  Fixed fade;                     ///< From 0 (a clear picture) to 1 (black).
  std::int32_t count = 0;
  bool requested = false;  ///< The control was held in the last step. One press is one recovery.

  // These count the consecutive steps of each condition that leads to a recovery.
  std::int32_t steps_in_water = 0;
  std::int32_t steps_off_ground = 0;
  std::int32_t steps_beached = 0;

  /// Schedules a recovery in `steps`, unless one is due sooner. 1 means this step.
  void schedule(int steps = 1) {
    if (due_in_steps == 0 || steps < due_in_steps) due_in_steps = steps;
  }

  static auto fields(auto& self) {
    return std::tie(self.phase, self.due_in_steps, self.fade, self.count, self.requested,
                    self.steps_in_water, self.steps_off_ground, self.steps_beached);
  }
};

/// Detects a car that is stranded, gives it the penalty, fades the picture, and respawns the car
/// on the centre line.
void update_recovery(const CarStep& step, bool requested);

}  // namespace hairpin::sim
