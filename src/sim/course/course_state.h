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

  static auto fields(auto& self) {
    return std::tie(self.at_m, self.best_m, self.split_steps, self.finished, self.wrong_way);
  }
};

/// Putting a lost car back on the road.
struct Recovery {
  /// Anything may set this to start one that many steps from now: 1 is at once, 0 none.
  std::int32_t due_in_steps = 0;
  Fixed fade;  ///< From 0, a clear picture, to 1, black.
  std::int32_t count = 0;

  static auto fields(auto& self) { return std::tie(self.due_in_steps, self.fade, self.count); }
};

}  // namespace hairpin
