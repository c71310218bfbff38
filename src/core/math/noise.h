#pragma once

#include <cstdint>

#include "core/math/vector.h"

namespace hairpin {

/// Returns smooth value noise from -1 to 1, with features about `size_m` across (at least 1).
[[nodiscard]] Fixed noise(std::uint64_t seed, Vec2 point, Fixed size_m);

/// Returns fractal noise from -1 to 1. Each of the `octaves` has half the size and amplitude of the
/// last.
[[nodiscard]] Fixed fractal_noise(std::uint64_t seed, Vec2 point, Fixed size_m, int octaves);

}  // namespace hairpin
