#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/vector.h"

namespace hairpin {

/// How one class of car drives. Its origin is the middle of its box, whose floor is the ground.
struct CarSpec {
  Vec3 half_size_m;  ///< Across, up and along.
  Fixed mass_kg;
  Fixed front_drive_share;
  Fixed torque;   ///< In the original's own units.
  Fixed limiter;  ///< Likewise.
  bool turbo = false;
};

/// The class `name` of assets/classes.toml.
[[nodiscard]] CarSpec car_class(std::string_view name);

}  // namespace hairpin
