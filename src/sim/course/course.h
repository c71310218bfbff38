#pragma once

#include "sim/car_step.h"
#include "sim/controls.h"

namespace hairpin {

/// Stands car number `index` on its mark.
void put_on_start(const Stage& stage, const RaceSetup& race, std::size_t index, CarState& car);

/// Counts a car's progress and splits, and recovers it if it is lost.
void follow_course(const CarStep& step, Controls controls);

}  // namespace hairpin
