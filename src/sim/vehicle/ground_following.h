#pragma once

#include "sim/car_step.h"

namespace hairpin {

/// What gravity adds to a car's velocity in one step. On the ground most of a slope's pull is
/// taken away, so hills and cambers hardly disturb the pace.
[[nodiscard]] Vec3 gravity_push(const CarStep& step, Vec3 up);

/// Holds a car that has just moved to the ground, lets it fly, or lands it. Ground that is too
/// steep, or a landing too far from upright, makes it loose.
void follow_ground(const CarStep& step);

/// Wheels and corners can straddle a narrow ridge, such as a snow bank. The belly then rests on it.
void ride_ridge(const CarStep& step);

}  // namespace hairpin
