#pragma once

#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// Runs the engine for one step, with the driven wheels at `tread_m_per_s`, and returns its
/// `delta_v`. That is negative in engine braking and in reverse.
[[nodiscard]] Fixed run_engine(const ClassicStep& step, Fixed tread_m_per_s);

/// Returns the revs at which the limiter cuts in. They are 1 unless the engine is damaged.
[[nodiscard]] Fixed rev_limit(const content::Damage& damage);

/// Runs the engine for one step with the clutch disengaged.
void rev_engine(const ClassicStep& step);

/// Returns the tread speed that matches the present revs in first gear.
[[nodiscard]] Fixed launch_m_per_s(const ClassicStep& step);

}  // namespace hairpin::sim
