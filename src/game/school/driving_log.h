#pragma once

#include <span>
#include <vector>

#include "content/stage/stage.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// The telemetry by which the school judges a run, from its start to its finish.
class DrivingLog {
 public:
  static constexpr float interval_s = Run::pose_interval_cs / 100.0F;

  struct Sample {
    float time_s = 0;  ///< It includes the penalties.
    float at_m = 0;    ///< The furthest that the car has been along the route.
    float m_per_s = 0;
    float slip_deg = 0;  ///< How far the nose points to the left of the car's course.
    /// The distances from the car's centre to the road's edges. One is negative off the road.
    float left_room_m = 0, right_room_m = 0;
    float steer = 0;  ///< The driver's input, from -1 to 1. Left is positive.
    float throttle = 0;
    bool brakes = false, handbrake = false, airborne = false;
    bool hit = false, recovered = false;
  };

  /// Reads the replay's first run.
  DrivingLog(const content::Stage& stage, const Replay& replay);

  /// There is always at least one.
  [[nodiscard]] std::span<const Sample> samples() const { return samples_; }
  [[nodiscard]] std::span<const Sample> between(float from_m, float to_m) const;
  /// Returns the first sample at or beyond a distance, or else the last of all.
  [[nodiscard]] const Sample& at(float at_m) const;

 private:
  std::vector<Sample> samples_;
};

}  // namespace hairpin::game
