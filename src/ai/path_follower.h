#pragma once

#include "content/car/vehicle_limits.h"
#include "content/stage/speed_profile.h"
#include "sim/controls.h"
#include "sim/state.h"

namespace hairpin::ai {

/// What a computer driver knows of its car at one moment.
struct Observation {
  Vec2 position, velocity;
  Angle heading;
  Fixed yaw_rad_per_s;
  Fixed drift_rad;
  Fixed at_m;

  [[nodiscard]] static Observation of(const sim::CarState& car);
  /// Predicts the car `seconds` later by dead reckoning, at a constant speed and yaw rate.
  [[nodiscard]] Observation extrapolated(Fixed seconds) const;
};

/// The path follower's output, before it is quantised into keys or analogue controls.
struct DriveCommand {
  Fixed steering;  ///< The fraction of full lock; left is positive.
  Fixed pedal;     ///< From -1 (full brake) to 1 (full throttle).

  [[nodiscard]] sim::Controls analogue() const;
};

/// Where on the road to drive, and how fast.
struct PathTarget {
  Fixed right_m;      ///< The offset from the centre line.
  Fixed pace = 1_fx;  ///< The fraction of the speed profile's speed.
  Fixed max_m_per_s = 100_fx;
};

/// Steers along a route by pure pursuit, and tracks a speed profile with a proportional controller.
class PathFollower {
 public:
  /// Keeps a reference to `route`.
  PathFollower(const content::Route& route, const sim::RaceSetup& race, int car,
               content::GripUsage usage);

  [[nodiscard]] const content::VehicleLimits& limits() const { return limits_; }
  [[nodiscard]] DriveCommand command(const Observation& observation,
                                     const PathTarget& target = {}) const;

  /// Returns true when the car has made no progress for so long that it needs a recovery. Call it
  /// once a step.
  [[nodiscard]] bool is_stuck(const sim::State& state, const sim::CarState& car);

 private:
  const content::Route& route_;
  content::VehicleLimits limits_;
  content::SpeedProfile profile_;
  Fixed last_progress_m_ = -Fixed::largest() / 2;
  int last_progress_step_ = 0;
};

}  // namespace hairpin::ai
