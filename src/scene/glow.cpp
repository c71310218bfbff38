#include "scene/glow.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/colour.h"

namespace hairpin {
namespace {

/// A hot core in a wide, faint halo that reaches nothing at the rim.
Image paint_glow() {
  constexpr int size = 64;
  Image image = Image::filled(size, size, {});
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const float radius = glm::length((glm::vec2(x, y) + 0.5F) * (2.0F / size) - 1.0F);
      const float halo = std::pow(std::max(1 - radius, 0.0F), 2.5F);
      image.at(x, y).a = to_byte(0.6F * halo + 0.7F * std::exp(-30 * radius * radius));
    }
  }
  return image;
}

}  // namespace

GlowSprites::GlowSprites()
    : material_{.texture = std::make_shared<Image>(paint_glow()),
                .shading = Shading::unlit,
                .blend = Blend::add,
                .two_sided = true} {}

void GlowSprites::draw(const Glow& glow, DrawList& list) const {
  const glm::vec3 to_camera = list.camera.position - glow.position;
  const float distance_m = glm::length(to_camera);
  if (distance_m < list.camera.near_m) return;

  float level = glow.level;
  if (glow.facing != glm::vec3(0)) {
    level *= glm::smoothstep(0.0F, 0.9F, glm::dot(glow.facing, to_camera) / distance_m);
  }
  if (level <= 0) return;

  // Brought forward, so that the lamp's own housing does not cut it, and shrunk to look the same.
  const float nearer = std::min(glow.radius_m / distance_m, 0.5F);
  const glm::vec3 centre = glow.position + to_camera * nearer;
  const auto corner = [&](float x, float y) {
    const glm::vec3 offset = list.camera.orientation * glm::vec3(x, y, 0);
    return Vertex{.position = centre + offset * glow.radius_m * (1 - nearer),
                  .uv = glm::vec2(x, y) * 0.5F + 0.5F,
                  .colour = to_rgba(glow.colour, level)};
  };
  const std::array triangles{corner(-1, -1), corner(1, -1), corner(1, 1),
                             corner(-1, -1), corner(1, 1),  corner(-1, 1)};
  list.add(Pass::blended, material_, triangles);
}

}  // namespace hairpin
