#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

namespace hairpin::sim {

struct CarStep;

/// Records which of the stage's signs and bales one car has knocked over. They still stand for
/// other cars.
struct SceneryState {
  /// This is several times what any stage has. Cars would pass through any further ones.
  static constexpr std::size_t max_movables = 16'384;

  std::array<std::uint64_t, max_movables / 64> down{};  ///< A bit for each of `Stage::movables`.

  /// Returns true if the object was still standing.
  bool knock_over(std::size_t movable) {
    if (movable >= max_movables) return false;
    const std::uint64_t bit = std::uint64_t{1} << (movable % 64);
    return (std::exchange(down[movable / 64], down[movable / 64] | bit) & bit) == 0;
  }

  static auto fields(auto& self) { return std::tie(self.down); }
};

/// Detects and resolves a collision between two cars during the step, with an impulse that
/// conserves momentum. Returns true if they touched.
bool collide_cars(const CarStep& first, const CarStep& second);

/// Detects and resolves the car's collisions with walls and obstacles during the step.
void collide_with_stage(const CarStep& step);

}  // namespace hairpin::sim
