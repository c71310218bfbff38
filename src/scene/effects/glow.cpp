#include "scene/effects/glow.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

/// Paints a bright core in a wide, faint halo that falls to zero at the edge.
gfx::Image paint_glow() {
  return gfx::paint(64, 64, [](glm::vec2 uv) {
    const float radius = glm::length(uv * 2.0F - 1.0F);
    const float halo = std::pow(std::max(1 - radius, 0.0F), 2.5F);
    return gfx::to_rgba(glm::vec3(1), 0.6F * halo + 0.7F * std::exp(-30 * radius * radius));
  });
}

}  // namespace

GlowSprites::GlowSprites()
    : material_{.texture = std::make_shared<gfx::Image>(paint_glow()),
                .shading = gfx::Shading::unlit,
                .blend = gfx::Blend::add,
                .two_sided = true} {}

void GlowSprites::draw(const Glow& glow, gfx::DrawList& list) const {
  const glm::vec3 to_camera = list.camera.position - glow.position;
  const float distance_m = glm::length(to_camera);
  if (distance_m < list.camera.near_m) return;

  float level = glow.level;
  if (glow.facing != glm::vec3(0)) {
    level *= glm::smoothstep(0.0F, 0.9F, glm::dot(glow.facing, to_camera) / distance_m);
  }
  if (level <= 0) return;

  // The sprite moves towards the camera, so that the lamp's housing does not clip it, and shrinks
  // to keep its apparent size.
  const float nearer = std::min(glow.radius_m / distance_m, 0.5F);
  const glm::vec3 centre = glow.position + to_camera * nearer;
  const glm::mat3 axes = glm::mat3_cast(list.camera.orientation) * (glow.radius_m * (1 - nearer));
  list.add_sprite(gfx::RenderQueue::transparent, glow.sprite != nullptr ? *glow.sprite : material_,
                  centre, axes[0], axes[1],
                  gfx::to_rgba(glow.sprite != nullptr ? glm::vec3(1) : glow.colour, level));
}

}  // namespace hairpin::scene
