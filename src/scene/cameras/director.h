#pragma once

#include "content/stage/stage.h"
#include "gfx/camera.h"
#include "view/camera_kind.h"
#include "view/car_view.h"

// Television coverage. It depends only on where the car is, so a replay can seek.

namespace hairpin::scene {

/// Chooses the camera for a car `at_m` along the route. Each is held for a length of road, and
/// jumps, fords and hairpins are seen from beside it.
[[nodiscard]] view::CameraKind directed_camera(const content::Stage& stage, float at_m);

/// Returns a view from a helicopter that follows the line of the road.
[[nodiscard]] gfx::Camera helicopter_camera(const content::Stage& stage, const view::CarView& car);

/// Returns a view from just above the ground, at the edge of the road that the car is about to
/// pass.
[[nodiscard]] gfx::Camera kerb_camera(const content::Stage& stage, const view::CarView& car);

}  // namespace hairpin::scene
