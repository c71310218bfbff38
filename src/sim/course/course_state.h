#pragma once

#include <cstdint>

#include "core/bounded_list.h"
#include "core/vector.h"

namespace hairpin {

inline constexpr std::size_t max_splits = 64;

/// How far a car has got.
struct Progress {
  Fixed at_m;    ///< Along the route. On a loop it counts on from lap to lap.
  Fixed best_m;  ///< The furthest that it has been.
  BoundedList<std::int32_t, max_splits> split_steps;  ///< Since the go, at each line passed.
  bool finished = false;
  bool wrong_way = false;
  Fixed line_m;       ///< Where its race begins.
  Fixed right_m;      ///< From the centre line: negative to the left.
  Fixed on_road_m;    ///< `at_m` when it was last on the road or its verge.
  Fixed off_road_m;   ///< How far it has driven since then.

  static auto fields(auto& self) {
    return std::tie(self.at_m, self.best_m, self.split_steps, self.finished, self.wrong_way,
                    self.line_m, self.right_m, self.on_road_m, self.off_road_m);
  }
};

/// Putting a lost car back on the road.
struct Recovery {
  enum class Phase : std::uint8_t { none, fading_out, fading_in };

  /// Anything may set this to start one that many steps from now: 1 is at once, 0 none.
  std::int32_t due_in_steps = 0;
  Fixed fade;  ///< From 0, a clear picture, to 1, black.
  std::int32_t count = 0;
  Phase phase = Phase::none;
  bool asked = false;  ///< The control was held in the last step: one press is one recovery.
  Fixed back_to_m;     ///< Where the car was when the fade began.

  // How many steps each kind of trouble has lasted.
  std::int32_t steps_in_water = 0;
  std::int32_t steps_off_ground = 0;
  std::int32_t steps_overturned = 0;
  std::int32_t steps_stuck = 0;
  Vec3 stuck_at;  ///< Where the last of those began.

  static auto fields(auto& self) {
    return std::tie(self.due_in_steps, self.fade, self.count, self.phase, self.asked,
                    self.back_to_m, self.steps_in_water, self.steps_off_ground,
                    self.steps_overturned, self.steps_stuck, self.stuck_at);
  }
};

}  // namespace hairpin
