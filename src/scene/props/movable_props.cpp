#include "scene/props/movable_props.h"

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cstdint>

#include "core/math/floats.h"
#include "scene/cameras/shadow_camera.h"
#include "scene/culling/frustum.h"
#include "scene/culling/lens_clearance.h"

namespace hairpin::scene {

void MovableProps::advance(const content::Events& events) {
  for (const content::Event& event : events) {
    if (event.kind != content::Event::Kind::knock_over) continue;
    const auto hit = std::ranges::find(props_, static_cast<std::uint32_t>(event.index),
                                       &content::MovableProp::obstacle);
    if (hit == props_.end()) continue;
    const gfx::Instance& place = hit->instance;
    const glm::mat4 pose =
        glm::rotate(glm::translate(glm::mat4(1), place.position), place.heading_rad, {0, 1, 0});
    const float size_m = std::min(hit->prop->radius_m, hit->prop->height_m / 2) / 2;
    debris_.try_emplace({event.car, hit - props_.begin()}, pose,
                        glm::vec3(0, hit->prop->height_m / 2, 0), size_m,
                        to_float(event.velocity) * 1.1F, event.index);
  }
  for (auto& [key, body] : debris_) body.advance(ground_);
}

void MovableProps::draw(int car, float fraction, gfx::DrawList& list) {
  const Frustum frustum(list.camera, list.viewport);
  for (std::size_t index = 0; index < props_.size(); ++index) {
    const auto& [obstacle, prop, instance] = props_[index];
    const content::Prop::Level& level = prop->levels.front();
    if (glm::distance(instance.position, list.camera.position) > level.range_m) continue;
    if (const auto debris = debris_.find({car, index}); debris != debris_.end()) {
      for (const gfx::Part& part : level.model)
        list.add(gfx::RenderQueue::opaque, part,
                 glm::scale(debris->second.pose(fraction), instance.scale));
      continue;
    }
    const float size_m = (prop->height_m + prop->radius_m) * instance.scale.y;
    if (frustum.sees(instance.position, size_m) &&
        !blocks_lens(list, instance.position, prop->radius_m))
      visible_.add(level, instance);
    const auto is_in = [&](const gfx::ShadowCascade& cascade) {
      return cascade.dirty && may_cast_shadow(cascade.view, instance.position, size_m);
    };
    if (std::ranges::any_of(list.cascades, is_in)) casters_.add(level, instance);
  }
  visible_.flush(gfx::RenderQueue::opaque, list);
  casters_.flush(gfx::RenderQueue::shadow_caster, list);
}

}  // namespace hairpin::scene
