#pragma once

#include <array>

#include "sim/body.h"

namespace hairpin::sim {

// Impulses and energies here are per kilogram, so an impulse is a change of velocity in m/s.

/// A body's inertia tensor per kilogram, in world space.
struct Inertia {
  Axes axes;         ///< The principal axes.
  Vec3 gyration_m2;  ///< The squared radii of gyration in pitch, yaw and roll.
};

/// Returns the inverse effective mass: the speed that the point at `arm` gains along `direction`
/// from a unit impulse there.
[[nodiscard]] Fixed inverse_mass_at(const Inertia& inertia, Vec3 arm, Vec3 direction);

void apply_impulse(Body& body, const Inertia& inertia, Vec3 arm, Vec3 impulse);

/// Returns the sum of the linear and rotational kinetic energy, in J/kg.
[[nodiscard]] Fixed kinetic_energy(const Body& body, Vec3 gyration_m2);

/// Clamps the angular velocity to a car's maximum, and further if the kinetic energy would exceed
/// `max_energy`.
void limit_spin(Body& body, Vec3 gyration_m2, Fixed max_energy = Fixed::largest());

/// Returns the offsets from a box's centre to its corners: the floor's four, then the roof's.
[[nodiscard]] std::array<Vec3, 8> corner_arms(Vec3 half_size_m, const Axes& axes);

}  // namespace hairpin::sim
