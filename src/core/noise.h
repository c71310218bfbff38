#pragma once

#include <cstdint>

#include "core/vector.h"

namespace hairpin {

/// Smooth value noise from -1 to 1, with features about `size_m` across (at least 1).
[[nodiscard]] Fixed noise(std::uint64_t seed, Vec2 point, Fixed size_m);

/// `octaves` layers of noise, each half the size and strength of the last; from -1 to 1.
[[nodiscard]] Fixed layered_noise(std::uint64_t seed, Vec2 point, Fixed size_m, int octaves);

}  // namespace hairpin
