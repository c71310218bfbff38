#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "content/stage/route.h"
#include "game/replay/replay.h"

namespace hairpin::game {

/// A recorded run as a function of distance: when the car first reached each place, and how fast.
/// Distances count from the car's own start line, and go on from lap to lap.
class RunTrace {
 public:
  RunTrace(const content::Route& route, const Replay& replay, std::size_t car);

  /// Returns the distance to the finish, or as far as an unfinished run came.
  [[nodiscard]] float length_m() const { return samples_.back().at_m; }
  [[nodiscard]] bool finished() const { return finished_; }

  // These clamp the distance to the run.

  /// Returns the car's clock, with its penalties. At the finish it is exactly the run's time.
  [[nodiscard]] int clock_cs_at(float at_m) const;
  /// Returns the replay's time, which has no penalties.
  [[nodiscard]] int race_cs_at(float at_m) const;
  [[nodiscard]] float m_per_s_at(float at_m) const;
  /// Returns the lowest speed on a piece of road. A stop covers no distance, so sampling misses it.
  [[nodiscard]] float slowest_m_per_s(float from_m, float to_m) const;
  /// Returns what the car's speedometer showed for each unit of its true speed.
  [[nodiscard]] float speedometer_scale() const { return speedometer_scale_; }

 private:
  struct Sample {
    float at_m = 0, clock_cs = 0, race_cs = 0, m_per_s = 0;
  };
  [[nodiscard]] float interpolated(float at_m, float Sample::* value) const;

  std::vector<Sample> samples_{{}};  ///< Their distances rise strictly.
  bool finished_;
  float speedometer_scale_ = 1;
};

}  // namespace hairpin::game
