#include "render/pbr/pbr_warmup.h"

#include <memory>

namespace hairpin::render {

PbrWarmup::PbrWarmup() {
  using enum gfx::Shading;
  const auto point = std::make_shared<const gfx::Mesh>(gfx::Mesh{{gfx::Vertex()}, {0, 0, 0}});
  for (const gfx::Shading shading : {unlit, ramp, ground, matte, foliage, water}) {
    for (const gfx::Blend blend : {gfx::Blend::opaque, gfx::Blend::cut_out, gfx::Blend::alpha})
      parts_.push_back({point, {.shading = shading, .blend = blend}});
  }

  list_.environment = {.wetness = 1, .sky = gfx::PhysicalSky()};
  list_.lens = {.far_blur = 1, .max_blur = 1, .is_still = false};
  gfx::CachedView& shadow = list_.cascades.emplace_back();
  gfx::CachedView& face = list_.probe.faces[0];
  shadow.dirty = face.dirty = list_.ground_map.dirty = true;
  const glm::mat4 identity(1);
  for (const gfx::Part& part : parts_) {
    if (part.material.blend == gfx::Blend::alpha) {
      list_.add(gfx::RenderQueue::decal, part, identity);
      list_.add(gfx::RenderQueue::transparent, part, identity);
      continue;
    }
    list_.add(gfx::RenderQueue::opaque, part, identity);
    if (part.material.shading == matte) list_.add(gfx::RenderQueue::ghost, part, identity);
    shadow.objects.add(gfx::RenderQueue::shadow_caster, part, identity);
    face.objects.add(gfx::RenderQueue::opaque, part, identity);
    list_.ground_map.objects.add(gfx::RenderQueue::terrain, part, identity);
  }
}

}  // namespace hairpin::render
