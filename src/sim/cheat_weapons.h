#pragma once

#include <cstdint>
#include <tuple>

#include "core/math/vector.h"
#include "sim/controls.h"

namespace hairpin::sim {

struct CarStep;

/// The projectile of the fireball cheat. Each car has at most one in the air.
struct Fireball {
  Vec3 position, velocity;
  std::int32_t steps_left = 0;

  static auto fields(auto& self) { return std::tie(self.position, self.velocity, self.steps_left); }
};

/// Runs the rocket and fireball cheats, if they are on. The handbrake fires them, so the returned
/// controls then have it released.
[[nodiscard]] Controls run_cheat_weapons(const CarStep& step, Controls controls);

}  // namespace hairpin::sim
