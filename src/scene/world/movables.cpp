#include "scene/world/movables.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstdint>

#include "core/floats.h"
#include "scene/frustum.h"
#include "scene/world/sun_view.h"

namespace hairpin {

void Movables::advance(const Events& events) {
  for (const Event& event : events) {
    if (event.kind != Event::Kind::knock_over) continue;
    const auto hit =
        std::ranges::find(props_, static_cast<std::uint32_t>(event.index), &MovableProp::obstacle);
    if (hit == props_.end()) continue;
    const Placement& place = hit->placement;
    const glm::mat4 pose =
        glm::rotate(glm::translate(glm::mat4(1), place.position), place.heading_rad, {0, 1, 0});
    const float size_m = std::min(hit->prop->radius_m, hit->prop->height_m / 2) / 2;
    flying_.try_emplace({event.car, hit - props_.begin()}, pose,
                        glm::vec3(0, hit->prop->height_m / 2, 0), size_m,
                        to_float(event.velocity) * 1.1F, event.index);
  }
  for (auto& [key, body] : flying_) body.advance(ground_);
}

void Movables::draw(int car, float share, DrawList& list) {
  const Frustum frustum(list.camera, list.viewport);
  for (std::size_t index = 0; index < props_.size(); ++index) {
    const auto& [obstacle, prop, placement] = props_[index];
    const Prop::Level& level = prop->levels.front();
    if (glm::distance(placement.position, list.camera.position) > level.reach_m) continue;
    if (const auto flying = flying_.find({car, index}); flying != flying_.end()) {
      for (const Part& part : level.model)
        list.add(Pass::solid, part, glm::scale(flying->second.pose(share), placement.scale));
      continue;
    }
    const float size_m = (prop->height_m + prop->radius_m) * placement.scale.y;
    if (frustum.sees(placement.position, size_m)) seen_.add(level, placement);
    if (list.sun_view.fresh && can_shade(list.sun_view, placement.position, size_m))
      casting_.add(level, placement);
  }
  seen_.flush(Pass::solid, list);
  casting_.flush(Pass::shadow, list);
}

}  // namespace hairpin
