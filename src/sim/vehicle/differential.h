#pragma once

#include "sim/car_step.h"
#include "sim/vehicle/wheels.h"

namespace hairpin {

/// The share of the drive that goes to the front wheels.
[[nodiscard]] Fixed front_drive_share(const CarStep& step);

/// The speed of the treads as the engine feels it.
[[nodiscard]] Fixed driven_tread_m_per_s(const VehicleState& vehicle, Fixed front_share);

/// Shares the engine's `push` among the wheels.
[[nodiscard]] PerWheel split_drive(const VehicleState& vehicle, Fixed front_share, Fixed push);

}  // namespace hairpin
