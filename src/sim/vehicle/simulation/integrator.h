#pragma once

#include "sim/vehicle/simulation/contact_patch.h"
#include "sim/vehicle/simulation/driveline.h"

namespace hairpin::sim {

/// What a step's forces did to the body, along its axes as the step began.
struct IntegratedMotion {
  LocalMotion last;
  LocalMotion mean;  ///< The mean of the substeps' motions, which moves the body.
};

/// Integrates the body, the wheels and the driveline over the substeps of one step. The contact
/// patches and the body's axes stay as they were at its start, so a substep needs no geometry.
[[nodiscard]] IntegratedMotion integrate_step(const SimulationStep& step,
                                              const ContactPatches& patches, Driveline& driveline,
                                              const Vector64& gravity, const LocalMotion& motion);

}  // namespace hairpin::sim
