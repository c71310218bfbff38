#include "scene/cars/needles.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace hairpin::scene {

void draw_needles(std::span<const content::CarVisuals::Needle> needles, const view::CarView& car,
                  const glm::mat4& body, gfx::DrawList& list) {
  constexpr float sweep_rad = glm::radians(270.0F), dial_top_km_per_h = 250;
  for (const content::CarVisuals::Needle& needle : needles) {
    const float reading = needle.kind == content::CarVisuals::Needle::Kind::revs
                              ? car.rpm / car.dial_top_rpm()
                              : car.speedometer_km_per_h / dial_top_km_per_h;
    const glm::mat4 pose = glm::rotate(
        body * needle.pivot, sweep_rad * (0.5F - std::clamp(reading, 0.0F, 1.0F)), {0, 0, 1});
    for (const gfx::Part& part : needle.model)
      list.add(gfx::RenderQueue::opaque, part, pose, {.sun = car.sun});
  }
}

}  // namespace hairpin::scene
