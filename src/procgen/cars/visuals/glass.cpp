#include "procgen/cars/visuals/glass.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"

namespace hairpin::procgen {
namespace {

/// Laminated glass cracks in rays from the impact, which rings join near it.
Rgba crack_texel(glm::vec2 uv) {
  constexpr int rays = 17;
  const glm::vec2 offset = uv - glm::vec2(0.52F, 0.45F);
  const float radius = glm::length(offset);
  if (radius > 0.5F) return gfx::to_rgba({0.86F, 0.93F, 1}, 0);
  const float turn = rays * (std::atan2(offset.y, offset.x) / glm::two_pi<float>() + 0.5F) +
                     0.3F * tiling_noise(124, uv, {11, 11});
  const int ray = static_cast<int>(std::floor(turn + rays)) % rays;
  const float from_ray = std::abs(glm::fract(turn) - 0.2F - 0.6F * hash_noise(122, ray, 0)) *
                         radius * glm::two_pi<float>() / rays;
  const float ring = 11 * std::sqrt(radius) + hash_noise(122, ray, 1);
  const float from_ring = std::abs(glm::fract(ring) - 0.5F) * std::sqrt(radius) / 5.5F;
  const float length = 0.22F + 0.3F * hash_noise(122, ray, 2);
  const float cracks =
      std::max((1 - from_ray / 0.0019F) * (1 - glm::smoothstep(0.7F * length, length, radius)),
               (1 - from_ring / 0.0016F) * (1 - glm::smoothstep(0.1F, 0.7F * length, radius)));
  return gfx::to_rgba({0.86F, 0.93F, 1}, std::max(0.65F * cracks, 0.5F - 18 * radius));
}

Rgba smashed_texel(glm::vec2 uv) {
  const WorleyCell shard = worley_cell(125, uv, {14, 14});
  return shard.random_value < 0.72F ? Rgba{12, 12, 14}
                                    : gfx::to_rgba(glm::vec3(0.8F), 0.9F - 8 * shard.gap);
}

}  // namespace

gfx::Material cracked_glass() {
  static const auto cracks = gfx::as_texture(gfx::paint(512, 512, crack_texel));
  return {.texture = cracks, .blend = gfx::Blend::alpha, .repeats = true, .two_sided = true};
}

gfx::Material smashed_lamp() {
  static const auto shards = gfx::as_texture(gfx::paint(128, 128, smashed_texel));
  return {.texture = shards, .blend = gfx::Blend::alpha, .repeats = true};
}

gfx::Part as_pane(const gfx::Part& glass, BodyView view) {
  // The web is centred on the co-driver's side of a windscreen.
  constexpr glm::vec2 cracks_m{1.3F, 0.8F}, offset{0.35F, 0};
  gfx::Mesh mesh = *glass.mesh;
  gfx::Material material = glass.material;
  // The tint moves into a texture, because the cracks are drawn on the same vertices.
  material.texture = gfx::as_texture(gfx::Image::filled(1, 1, mesh.vertices.front().colour));
  for (gfx::Vertex& vertex : mesh.vertices) {
    vertex.uv = seen_from(view, vertex.position) / cracks_m + offset;
    vertex.colour = {};
  }
  return {std::make_shared<const gfx::Mesh>(std::move(mesh)), material};
}

gfx::Part as_lit_lens(const gfx::Part& lens, content::CarVisuals::Lamp::Kind kind) {
  constexpr float lift_m = 0.002F;
  const bool is_red = kind == content::CarVisuals::Lamp::Kind::tail;
  gfx::Mesh mesh = *lens.mesh;
  for (gfx::Vertex& vertex : mesh.vertices) {
    vertex.position += vertex.normal * lift_m;
    vertex.colour = is_red ? Rgba{255, 44, 20} : Rgba{255, 248, 225};
  }
  return {std::make_shared<const gfx::Mesh>(std::move(mesh)),
          {.texture = lens.material.texture,
           .shading = gfx::Shading::unlit,
           .blend = gfx::Blend::add,
           .emission = 1}};
}

}  // namespace hairpin::procgen
