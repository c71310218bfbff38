#pragma once

#include <memory>

#include "ai/observation.h"
#include "ai/racing_line.h"
#include "ai/speed_plan.h"
#include "sim/controls.h"

namespace hairpin::ai {

/// The path follower's output, before it is quantised into keys or analogue controls.
struct DriveCommand {
  Fixed steering;  ///< The fraction of full lock; left is positive.
  Fixed pedal;     ///< From -1 (full brake) to 1 (full throttle).
  bool handbrake = false;

  [[nodiscard]] sim::Controls analogue() const;
};

/// How to depart from the racing line and its speeds.
struct PathTarget {
  Fixed pace = 1_fx;  ///< See `DriverProfile::pace`.
  Fixed aside_m;      ///< The distance to keep to the right of the line.
  bool within_corridor = true;
  Fixed max_m_per_s = 100_fx;
};

/// The gains of the steering's cascade of controllers, from the outermost inwards.
struct SteeringGains {
  /// The feed-forward reads the line's curvature this far ahead, because the car responds late.
  Fixed preview_s, preview_m;
  Fixed closing_per_s;  ///< The speed towards the line, for each metre away from it.
  Fixed course_per_s;   ///< The rate of turn, for each radian that the course is wrong.
  Fixed slide;  ///< The rear axle's slip, as a multiple of what its cornering stiffness needs.
  Fixed slide_m_per_s;  ///< More of that slip, which is wanted at the limit of grip.
  Fixed slide_per_s;    ///< The rate at which an error in the slide is corrected.
  /// The tyres' heading lags the body's, so an error in its rate asks for this much more yaw.
  Fixed yaw_lead;
  Fixed front_slip;      ///< The front axle's slip, in the same way as `slide`.
  Fixed slip_per_yaw_m;  ///< More of that slip, for each rad/s that the yaw rate is wrong.
  Fixed max_front_slip_m_per_s;
};

/// Follows a racing line at the speeds that it plans for one car.
class PathFollower {
 public:
  /// These gains suit a driver who sees and steers without delay.
  static const SteeringGains quick_gains;

  PathFollower(std::shared_ptr<const RacingLine> line, const sim::RaceSetup& race, int car,
               const SteeringGains& gains = quick_gains);

  [[nodiscard]] const RacingLine& line() const { return *line_; }
  [[nodiscard]] const SpeedPlan& plan() const { return plan_; }
  [[nodiscard]] content::TimeStep time_step() const { return time_step_; }

  /// Call it once a step.
  [[nodiscard]] DriveCommand command(const Observation& car, const PathTarget& target);

 private:
  struct Tracking;

  [[nodiscard]] Tracking track(const Observation& car, const PathTarget& target) const;
  [[nodiscard]] Fixed aside_m_at(RacingLine::Place place, const PathTarget& target) const;
  [[nodiscard]] Fixed wanted_yaw_rad_per_s(const Observation& car, const Tracking& tracking) const;
  [[nodiscard]] Fixed steering(const Observation& car, const Tracking& tracking,
                               Fixed yaw_error) const;
  [[nodiscard]] Fixed wanted_m_per_s2(const Observation& car, const Tracking& tracking,
                                      const PathTarget& target) const;
  [[nodiscard]] Fixed pedal(const Observation& car, const Tracking& tracking,
                            Fixed wanted_m_per_s2) const;

  std::shared_ptr<const RacingLine> line_;
  SpeedPlan plan_;
  SteeringGains gains_;
  content::TimeStep time_step_;
  Angle last_tyre_heading_;
};

}  // namespace hairpin::ai
