#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

#include "core/vector.h"

namespace hairpin {

/// A 3 x 3 grid over the car, in rows from the nose, each from left to right.
using DamageCells = std::array<Fixed, 9>;

/// What collisions remember of one car.
struct CrashState {
  /// The car is a free body, out of the driver's hands, until it lands upright.
  bool loose = false;
  std::int32_t steps_loose = 0;
  std::int32_t hits = 0;  ///< How many have been hard enough to count.
  std::int32_t last_hit_step = 0;
  Fixed last_hit_strength;
  DamageCells cells{};

  static auto fields(auto& self) {
    return std::tie(self.loose, self.steps_loose, self.hits, self.last_hit_step,
                    self.last_hit_strength, self.cells);
  }
};

/// The one that a car has in the air, with that cheat.
struct Fireball {
  Vec3 position, velocity;
  std::int32_t steps_left = 0;

  static auto fields(auto& self) { return std::tie(self.position, self.velocity, self.steps_left); }
};

/// Which of the stage's signs and bales a car has knocked over. They still stand for other cars.
struct SceneryState {
  /// Several times what any stage has. Cars would pass through any more.
  static constexpr std::size_t max_movables = 16'384;

  std::array<std::uint64_t, max_movables / 64> down{};  ///< A bit for each of `Stage::movables`.

  /// Says whether it was still standing.
  bool knock_over(std::size_t movable) {
    if (movable >= max_movables) return false;
    const std::uint64_t bit = std::uint64_t{1} << (movable % 64);
    return (std::exchange(down[movable / 64], down[movable / 64] | bit) & bit) == 0;
  }

  static auto fields(auto& self) { return std::tie(self.down); }
};

}  // namespace hairpin
