#include "scene/props/trodden_snow.h"

#include <cmath>
#include <cstddef>
#include <utility>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/effects/decal.h"

namespace hairpin::scene {
namespace {

/// Paints boot holes in grey slush, which thin out from the centre. Lighter texels are higher.
Rgba trodden_texel(glm::vec2 uv) {
  const WorleyCell boot = worley_cell(161, uv, {8, 12});
  const float body = 1 - glm::length(uv * 2.0F - 1.0F);
  const float hole = boot.random_value < 2.2F * body - 0.2F
                         ? 1 - glm::smoothstep(0.28F, 0.46F, glm::length(boot.offset))
                         : 0;
  const float slush = glm::smoothstep(0.15F, 0.7F, body + 0.3F * tiling_noise(162, uv, {7, 7}, 2));
  return gfx::to_rgba(glm::mix(glm::vec3(0.74F, 0.68F, 0.6F), glm::vec3(0.36F, 0.33F, 0.31F), hole),
                      glm::max(0.85F * hole, 0.6F * slush) * glm::smoothstep(0.0F, 0.1F, body));
}

}  // namespace

std::vector<gfx::Vertex> TroddenSnow::tread(const content::Crowd& crowd) const {
  constexpr std::size_t people_per_patch = 5;
  constexpr float half_width_m = 3.2F;
  gfx::DrawList laid;
  for (std::size_t person = 0; person < crowd.people.size(); person += people_per_patch) {
    const auto turn_rad = static_cast<float>(person);
    const glm::vec3 across = glm::vec3(std::cos(turn_rad), 0, std::sin(turn_rad)) * half_width_m;
    project_decal({crowd.people[person].foot, across, {across.z, 0, -across.x}, 4}, material_, {},
                  ground_, laid);
  }
  return std::move(laid.stream_vertices);
}

void TroddenSnow::draw(gfx::DrawList& list) {
  constexpr float range_m = 120;
  for (std::size_t index = 0; index < crowds_.size(); ++index) {
    const content::Crowd& crowd = crowds_[index];
    if (!crowd.dressed_for_cold || crowd.people.empty() ||
        glm::distance(crowd.people.front().foot, list.camera.position) > range_m)
      continue;
    if (!material_.texture) {
      material_ = {.texture = gfx::as_texture(gfx::paint(128, 128, trodden_texel)),
                   .shading = gfx::Shading::ramp,
                   .blend = gfx::Blend::alpha,
                   .repeats = true,
                   .two_sided = true};
    }
    if (patches_[index].empty()) patches_[index] = tread(crowd);
    list.add(gfx::RenderQueue::decal, material_, patches_[index]);
  }
}

}  // namespace hairpin::scene
