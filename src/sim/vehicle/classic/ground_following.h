#pragma once

#include "sim/vehicle/classic/classic_step.h"

namespace hairpin::sim {

/// Returns the velocity that gravity adds in one step. On the ground, most of its component along
/// the slope is removed, so hills and cambers hardly change the pace.
[[nodiscard]] Vec3 gravity_delta_v(const ClassicStep& step, Vec3 up);

/// Snaps a car that has just moved to the ground, or lets it fly, or lands it. It starts to tumble
/// on ground that is too steep, or if it lands too far from upright.
void follow_ground(const ClassicStep& step);

/// Lifts a car whose wheels straddle a narrow ridge, such as a snow bank, to rest on its floor.
void rest_on_ridge(const ClassicStep& step);

}  // namespace hairpin::sim
