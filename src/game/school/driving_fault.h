#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "game/school/driving_log.h"
#include "game/school/lesson.h"

namespace hairpin::game {

/// One thing that went wrong in a run.
struct DrivingFault {
  enum class Kind : std::uint8_t {
    // The causes of an incident.
    crashed_without_braking,  ///< `amount` is the speed at the bend, and `wanted` the instructor's.
    crashed_braking_late,     ///< `amount` is in metres.
    crashed_too_fast,         ///< `amount` and `wanted` are speeds, as above.
    spun,
    hit,
    left_road,
    recovered,
    // The ways to miss a lesson's technique.
    no_braking,
    missed_apex,  ///< `amount` is the least distance from the inside edge.
    no_slide,     ///< `amount` is the greatest slip angle, and `wanted` the lesson's.
    no_handbrake,
    handbrake_without_turning,
    no_flick,
    flick_without_slide,
    no_flight,
    braked_in_air,
    steered_in_air,
    slid,  ///< `amount` is the greatest slip angle.
    // The ways to lose time. `lost_s` says how much.
    late_start,
    braked_early,  ///< `amount` is in metres.
    braked_late,   ///< `amount` is in metres.
    slow_in_bend,  ///< `amount` is the lowest speed, and `wanted` the instructor's.
    lifted,        ///< `amount` is the time off the throttle.
    lost_time,
  };

  Kind kind = Kind::lost_time;
  content::PaceNote call;  ///< The call at or before which it happened.
  float amount = 0, wanted = 0;
  float lost_s = 0;
};

/// What the functions below compare. It borrows everything.
struct RunComparison {
  std::span<const content::PaceNote> calls;  ///< There must be at least one.
  const DrivingLog& run;
  const DrivingLog& demonstration;
};

/// Returns the first hit, spin, recovery or trip off the road, with its cause if that was speed.
[[nodiscard]] std::optional<DrivingFault> find_incident(const RunComparison& runs);
/// Returns the first call at which the run did not use a technique.
[[nodiscard]] std::optional<DrivingFault> find_missed_technique(const RunComparison& runs,
                                                                Technique technique,
                                                                float slip_deg);
/// Returns where and how the run lost most time to the demonstration.
[[nodiscard]] DrivingFault find_time_loss(const RunComparison& runs);

/// Returns the distance at which the road that a call describes ends.
[[nodiscard]] float end_of_call_m(const content::PaceNote& call);

}  // namespace hairpin::game
