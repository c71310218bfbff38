#pragma once

#include <array>

#include "content/car/simulation/simulation_surface.h"
#include "sim/vehicle/simulation/simulation_step.h"

namespace hairpin::sim {

/// Where one wheel meets the ground during one step, along the body's axes.
struct ContactPatch {
  Vector64 arm;       ///< From the centre of mass.
  Vector64 velocity;  ///< The body's there, as the step begins.
  Vector64 normal{0_fx, 1_fx, 0_fx}, forward, right;
  /// How far the tyre is pressed into the ground as the step begins. It is negative in the air.
  Fixed64 squash_mm = -5000_fx;
  const content::SimulationSurface* surface = nullptr;
  Fixed64 looseness;  ///< From 0 on the swept line to 1 at the road's edge.
};

using ContactPatches = std::array<ContactPatch, wheel_count>;

/// Returns the underside of a wheel, from the centre of mass.
[[nodiscard]] Vec3 tread_arm(const content::SimulationSpec& spec, const SimulationState& vehicle,
                             int wheel);

/// Samples the ground where each wheel will be at the end of the step. The patch lies on the plane
/// from the last sample to that one, so a wheel never meets a step at the edge of a triangle.
[[nodiscard]] ContactPatches find_contact_patches(const SimulationStep& step, const Axes64& axes,
                                                  Vec3 centre_of_mass, const LocalMotion& motion);

}  // namespace hairpin::sim
