#pragma once

#include <vector>

#include "ai/driver_tuning.h"
#include "ai/racing_line.h"
#include "content/car/vehicle_limits.h"
#include "sim/race_setup.h"

namespace hairpin::ai {

/// The speeds at which one car can follow a racing line, on its tyres and in the race's weather.
class SpeedPlan {
 public:
  /// What is planned at one point of the line.
  struct Point {
    content::SurfaceLimits grip;
    Fixed slope;
    /// The wings, a dip or a crest press the car down by this times the square of its speed.
    Fixed load_per_m;
    /// From any higher speed, the car could not make the bends and jumps ahead.
    Fixed max_m_per_s;
    /// The speed of a car that accelerates flat out whenever it is below `max_m_per_s`.
    Fixed reached_m_per_s;
  };

  /// Keeps references to `line` and `tuning`.
  SpeedPlan(const RacingLine& line, const sim::RaceSetup& race, int car,
            const DriverTuning& tuning);

  /// Returns the car's limits in the dry. A point's `grip` allows for the weather.
  [[nodiscard]] const content::VehicleLimits& limits() const { return limits_; }
  [[nodiscard]] const Point& operator[](int index) const {
    return points_[line_.corridor().wrapped(index)];
  }
  /// Returns the speed to aim for, which is the fraction `pace` of the best.
  [[nodiscard]] Fixed m_per_s_at(RacingLine::Place place, Fixed pace) const;
  /// Returns how much the ground, the air and any hill slow the car at a point.
  [[nodiscard]] Fixed resistance_m_per_s2(int index, Fixed m_per_s) const;

 private:
  void measure_relief(int index);
  [[nodiscard]] Fixed cornering_m_per_s(int index) const;
  [[nodiscard]] bool can_fly(int from, Fixed m_per_s) const;
  void leave_room_to_brake(int index, Fixed cornering_m_per_s);
  void accelerate_from(int index);

  const RacingLine& line_;
  const DriverTuning& tuning_;
  content::VehicleLimits limits_;
  std::vector<Point> points_;
};

}  // namespace hairpin::ai
