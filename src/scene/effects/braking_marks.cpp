#include "scene/effects/braking_marks.h"

#include <algorithm>
#include <cmath>

#include "core/names.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/effects/decal.h"

namespace hairpin::scene {
namespace {

struct BrakingMarkStyle {
  glm::vec3 colour;
  float half_width_m;
  /// Returns the signed distance to the shape's edge. `place` runs from -1 to 1, with y ahead.
  float (*distance_at)(glm::vec2 place);
};

constexpr std::array<BrakingMarkStyle, 3> braking_mark_styles{{
    {{0.2F, 0.85F, 0.6F},
     0.38F,
     [](glm::vec2 place) {
       const float across = std::abs(place.x);
       return std::max(across - 0.9F, (std::abs(place.y - 0.4F + 0.9F * across) - 0.52F) * 0.75F);
     }},
    {{1, 0.8F, 0.1F},
     0.7F,
     [](glm::vec2 place) { return (std::abs(place.x) + std::abs(place.y) - 0.95F) * 0.7F; }},
    {{1, 0.13F, 0.1F},
     1.15F,
     [](glm::vec2 place) {
       return std::max((std::abs(place.x) - 0.95F) * 1.3F, std::abs(place.y) - 0.62F);
     }},
}};

/// A dark outline keeps a mark visible on snow and on pale gravel.
gfx::Material braking_mark_material(const BrakingMarkStyle& style) {
  constexpr int texels = 64;
  const auto colour_at = [&style](glm::vec2 uv) {
    const float distance = style.distance_at(2.0F * uv - 1.0F);
    const float fill = 1 - glm::smoothstep(-0.11F, -0.07F, distance);
    return gfx::to_rgba(style.colour * std::lerp(0.25F, 1.0F, fill),
                        1 - glm::smoothstep(-0.03F, 0.02F, distance));
  };
  return {.texture = gfx::as_texture(gfx::paint(texels, texels, colour_at)),
          .shading = gfx::Shading::unlit,
          .blend = gfx::Blend::alpha,
          .two_sided = true};
}

}  // namespace

BrakingMarks::BrakingMarks() {
  std::ranges::transform(braking_mark_styles, materials_.begin(), braking_mark_material);
}

void BrakingMarks::draw(std::span<const view::BrakingMark> marks, const content::Ground& ground,
                        gfx::DrawList& list) const {
  constexpr float max_opacity = 0.9F;
  for (const view::BrakingMark& mark : marks) {
    const std::size_t style = index_of(mark.advice);
    const glm::vec3 right = glm::normalize(glm::cross(mark.to_next, glm::vec3(0, 1, 0)));
    project_decal({mark.position + mark.to_next / 2.0F,
                   right * braking_mark_styles[style].half_width_m, mark.to_next / 2.0F, 2},
                  materials_[style], gfx::to_rgba(glm::vec3(1), max_opacity * mark.opacity), ground,
                  list);
  }
}

}  // namespace hairpin::scene
