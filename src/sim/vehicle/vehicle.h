#pragma once

#include "sim/car_step.h"
#include "sim/controls.h"

namespace hairpin {

/// Moves a car that is in its driver's hands through one step, on the ground or in the air.
/// It is held while `state.step` is not above 0.
void drive(const CarStep& step, Controls controls);

/// Runs the controls, the engine and the wheels of a loose car, without moving it.
void freewheel(const CarStep& step, Controls controls);

/// Stands the car at rest on the ground at `position`, in its driver's hands.
void place_car(const Stage& stage, const CarSpec& spec, Vec3 position, Angle heading,
               CarState& car);

}  // namespace hairpin
