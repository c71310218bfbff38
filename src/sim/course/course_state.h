#pragma once

#include <cstddef>
#include <cstdint>
#include <tuple>

#include "content/route.h"
#include "core/bounded_list.h"
#include "core/fixed.h"

namespace hairpin {

/// How far a car has got.
struct Progress {
  Fixed at_m;    ///< Along the route. On a loop it counts on from lap to lap.
  Fixed best_m;  ///< The furthest that it has been.
  BoundedList<std::int32_t, max_splits> split_steps;  ///< Since the go, at each line passed.
  bool finished = false;
  bool wrong_way = false;
  Fixed line_m;      ///< Where its race begins.
  Fixed on_road_m;   ///< `at_m` when it was last on the road or its verge.
  Fixed off_road_m;  ///< How far it has driven since then.

  static auto fields(auto& self) {
    return std::tie(self.at_m, self.best_m, self.split_steps, self.finished, self.wrong_way,
                    self.line_m, self.on_road_m, self.off_road_m);
  }
};

/// Putting a lost car back on the road.
struct Recovery {
  enum class Phase : std::uint8_t { none, fading_out, fading_in };

  Phase phase = Phase::none;
  std::int32_t due_in_steps = 0;  ///< 0: none is due.
  Fixed fade;                     ///< From 0, a clear picture, to 1, black.
  std::int32_t count = 0;
  bool asked = false;  ///< The control was held in the last step: one press is one recovery.

  // How many steps each kind of trouble has lasted.
  std::int32_t steps_in_water = 0;
  std::int32_t steps_off_ground = 0;
  std::int32_t steps_beached = 0;

  /// Has one start `steps` from now, unless it is due sooner. 1 is in this step.
  void schedule(int steps = 1) {
    if (due_in_steps == 0 || steps < due_in_steps) due_in_steps = steps;
  }

  static auto fields(auto& self) {
    return std::tie(self.phase, self.due_in_steps, self.fade, self.count, self.asked,
                    self.steps_in_water, self.steps_off_ground, self.steps_beached);
  }
};

}  // namespace hairpin
