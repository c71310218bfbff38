#pragma once

#include <memory>

#include "ai/driver_tuning.h"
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

/// Follows a racing line at the speeds that it plans for one car.
class PathFollower {
 public:
  PathFollower(std::shared_ptr<const RacingLine> line, const sim::RaceSetup& race, int car,
               const DriverTuning& tuning);

  [[nodiscard]] const RacingLine& line() const { return *line_; }
  [[nodiscard]] const SpeedPlan& plan() const { return plan_; }
  /// Call it once for each decision.
  [[nodiscard]] DriveCommand command(const Observation& car, const PathTarget& target);

 private:
  struct Tracking;

  [[nodiscard]] Tracking track(const Observation& car, const PathTarget& target) const;
  [[nodiscard]] Fixed aside_m_at(RacingLine::Place place, const PathTarget& target) const;
  [[nodiscard]] Fixed flick_curvature(RacingLine::Place place, Fixed m_per_s) const;
  [[nodiscard]] Fixed wanted_yaw_rad_per_s(const Observation& car, const Tracking& tracking) const;
  [[nodiscard]] Fixed steering(const Observation& car, const Tracking& tracking,
                               Fixed yaw_error) const;
  [[nodiscard]] Fixed wanted_m_per_s2(const Observation& car, const Tracking& tracking,
                                      const PathTarget& target) const;
  [[nodiscard]] Fixed pedal(const Observation& car, const Tracking& tracking,
                            Fixed wanted_m_per_s2) const;

  std::shared_ptr<const RacingLine> line_;
  const DriverTuning& tuning_;
  SpeedPlan plan_;
  Angle last_tyre_heading_;
};

}  // namespace hairpin::ai
