#pragma once

#include <optional>

#include "gfx/camera.h"
#include "gfx/lens.h"
#include "view/camera_kind.h"
#include "view/race_view.h"

namespace hairpin::scene {

/// Returns a lens that keeps the whole car sharp. The cameras that one drives from have none.
[[nodiscard]] inline std::optional<gfx::Lens> television_lens(const view::RaceView& race,
                                                              view::CameraKind kind,
                                                              const gfx::Camera& camera,
                                                              const view::CarView& car) {
  if (!race.turntable && !view::is_by_the_road(kind) && kind != view::CameraKind::front) return {};
  // The backdrops of the menus stand close behind the car, so they need a wider aperture.
  const float far_blur = race.turntable ? 0.011F : 0.0055F;
  return gfx::Lens{.focus_m = glm::distance(camera.position, car.position),
                   .far_blur = far_blur,
                   .max_blur = 0.007F,
                   .sharp_m = car.half_size_m.z * (race.turntable ? 0.75F : 1),
                   .is_still = false};
}

}  // namespace hairpin::scene
