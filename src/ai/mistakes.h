#pragma once

#include <cstdint>
#include <vector>

#include "ai/driver_profile.h"
#include "ai/path_follower.h"
#include "core/math/random.h"

namespace hairpin::ai {

/// The driving errors of one run. They are made at bends, and only through the controls, so what
/// each one costs depends on the car's speed and on what stands beside the road.
class Mistakes {
 public:
  enum class Kind : std::uint8_t { late_braking, spin, clipped_inside, running_wide };

  Mistakes(const PathFollower& follower, const DriverProfile& profile, int laps);

  /// Returns `follower`'s command for `target`, as spoilt by any mistake. Call it once for each
  /// decision.
  [[nodiscard]] DriveCommand command(PathFollower& follower, const Observation& car,
                                     PathTarget target);

 private:
  struct Mistake {
    Kind kind;
    Fixed from_m, to_m;
    int turn;        ///< 1 for a left bend and -1 for a right one.
    Fixed severity;  ///< From 0 to 1.
  };

  [[nodiscard]] static Mistake plan_at(const PathFollower& follower, int apex, Random& random);

  std::vector<Mistake> planned_;  ///< The next one is last.
  int decisions_in_mistake_ = 0;
  int decisions_shaken_ = 0;
};

}  // namespace hairpin::ai
