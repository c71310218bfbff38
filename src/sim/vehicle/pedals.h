#pragma once

#include "sim/controls.h"
#include "sim/vehicle/vehicle_state.h"

namespace hairpin {

/// Moves the throttle, the brake and the handbrake towards what the driver asks for.
void press_pedals(VehicleState& vehicle, Controls controls);

}  // namespace hairpin
