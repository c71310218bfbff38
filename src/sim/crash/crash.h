#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// Moves a loose car through one step as a free body, and hands it back once it is upright.
void tumble(const CarStep& step);

/// Parts two cars that have run into each other during the step.
void collide_cars(const CarStep& first, const CarStep& second);

/// Stops a car at the walls and scenery that it has met during the step.
void collide_with_stage(const CarStep& step);

/// Damages a car whose floor meets the ground at `speed_m_per_s`, if that is hard enough.
void take_landing(const CarStep& step, Vec3 point, Fixed speed_m_per_s);

}  // namespace hairpin
