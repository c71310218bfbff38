#pragma once

#include <cstdint>
#include <tuple>

namespace hairpin {

/// What collisions remember of one car.
struct CrashState {
  /// The car is a free body, out of the driver's hands, until it lands upright.
  bool loose = false;
  std::int32_t hits = 0;  ///< How many have been hard enough to count.

  static auto fields(auto& self) { return std::tie(self.loose, self.hits); }
};

/// What cars have done to the stage.
struct SceneryState {
  std::int32_t knocked_over = 0;

  static auto fields(auto& self) { return std::tie(self.knocked_over); }
};

}  // namespace hairpin
