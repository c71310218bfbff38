#pragma once

#include "content/stage/route.h"
#include "gfx/camera.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Returns a camera that flies back along the first stretch of road, and slows to a stop in front
/// of the waiting car. `progress` runs from 0 to 1.
[[nodiscard]] gfx::Camera opening_flight_camera(const content::Route& route,
                                                const view::CarView& car, float progress);

}  // namespace hairpin::scene
