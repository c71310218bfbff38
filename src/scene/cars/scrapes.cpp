#include "scene/cars/scrapes.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/painting.h"
#include "scene/cars/hit_place.h"

namespace hairpin::scene {
namespace {

/// Paints long scratches in patches. Each has a rim of dark primer round bright metal.
const gfx::Material& scrape_material() {
  constexpr glm::ivec2 texels{256, 512};
  static const gfx::Material material = [&] {
    const NoiseSheet lines(texels, 150, {5, 240}, 1), patches(texels, 151, {4, 11}, 4);
    const auto texel = [&](glm::vec2 uv) {
      const float depth = 0.55F * lines.at(uv) + patches.at(uv);
      const glm::vec3 colour =
          glm::mix(glm::vec3(0.22F, 0.2F, 0.18F), glm::vec3(0.56F, 0.57F, 0.59F),
                   glm::smoothstep(0.24F, 0.42F, depth));
      return gfx::to_rgba(colour, glm::smoothstep(0.08F, 0.24F, depth));
    };
    return gfx::Material{.texture = gfx::as_texture(gfx::paint(texels.x, texels.y, texel)),
                         .blend = gfx::Blend::alpha,
                         .repeats = true,
                         .roughness = 0.45F,
                         .metallic = 0.5F};
  }();
  return material;
}

/// The paint goes first from what sticks out and faces the obstacle.
float scraped_fraction(const gfx::Vertex& vertex, const HitPlace& hit) {
  const float depth_m = 0.3F + 0.4F * hit.strength;
  const float reach_m = hit.is_round ? hit.radius_m + 0.5F : 1.3F + 0.9F * hit.strength;
  return (1 - glm::smoothstep(0.4F * depth_m, depth_m, hit.behind_m(vertex.position))) *
         (1 - glm::smoothstep(0.5F * reach_m, reach_m, hit.aside_m(vertex.position))) *
         glm::smoothstep(-0.2F, 0.3F, -glm::dot(vertex.normal, hit.normal));
}

}  // namespace

std::optional<gfx::Part> scrapes_on(const CreasedMesh& paint, const content::HitLog& hits,
                                    glm::vec3 half_size_m) {
  constexpr float lift_m = 0.003F, texture_m = 0.9F;
  const gfx::Mesh& bent = paint.bent;
  if (!bent.zone_dents.empty()) return std::nullopt;
  const std::vector<HitPlace> places = HitPlace::all_of(hits, half_size_m);
  std::vector<gfx::Vertex> vertices = bent.vertices;
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    const gfx::Vertex& rest = paint.rest.vertices[index];
    float scraped = 0;
    for (const HitPlace& hit : places) scraped += scraped_fraction(rest, hit);
    gfx::Vertex& vertex = vertices[index];
    vertex.position += rest.normal * lift_m;
    vertex.uv = glm::vec2(rest.position.z + 0.8F * rest.position.x,
                          rest.position.y + 0.3F * rest.position.x) /
                texture_m;
    vertex.colour = {.a = gfx::to_byte(scraped)};
  }
  gfx::Mesh mesh;
  std::vector<std::uint32_t> copies(vertices.size());  // Each is one more than an index in `mesh`.
  for (std::size_t first = 0; first + 2 < bent.indices.size(); first += 3) {
    const auto corners = std::span(bent.indices).subspan(first, 3);
    if (std::ranges::none_of(corners,
                             [&](std::uint32_t corner) { return vertices[corner].colour.a > 8; }))
      continue;
    for (const std::uint32_t corner : corners) {
      if (copies[corner] == 0) {
        mesh.vertices.push_back(vertices[corner]);
        copies[corner] = mesh.vertices.size();
      }
      mesh.indices.push_back(copies[corner] - 1);
    }
  }
  if (mesh.indices.empty()) return std::nullopt;
  return gfx::Part{std::make_shared<const gfx::Mesh>(std::move(mesh)), scrape_material()};
}

}  // namespace hairpin::scene
