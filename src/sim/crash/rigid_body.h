#pragma once

#include <array>

#include "sim/body.h"

// Impulses here are per kilogram: the m/s that they give the body.

namespace hairpin {

/// How much faster the point at `arm` moves along `direction` for each unit of impulse there.
[[nodiscard]] Fixed give_at(const Axes& axes, Vec3 arm, Vec3 direction);

void apply_impulse(Body& body, const Axes& axes, Vec3 arm, Vec3 impulse);

/// In J/kg, of moving and of spinning.
[[nodiscard]] Fixed kinetic_energy(const Body& body);

/// Keeps the body's spin within what a car can do, and its energy within `energy`.
void limit_spin(Body& body, Fixed energy);

/// From the middle of a box to each corner: the floor's four, then the roof's.
[[nodiscard]] std::array<Vec3, 8> corner_arms(Vec3 half_size_m, const Axes& axes);

}  // namespace hairpin
