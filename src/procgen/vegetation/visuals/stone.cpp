#include "procgen/vegetation/visuals/stone.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <vector>

#include "core/math/floats.h"
#include "gfx/colour.h"
#include "procgen/vegetation/visuals/canvas.h"

namespace hairpin::procgen::plants {
namespace {

/// Splits the vertices of each triangle, and bends their normals towards the face's by `sharpness`.
gfx::Mesh faceted(const gfx::Mesh& smooth, float sharpness) {
  std::vector<glm::vec3> faces;
  std::vector<glm::vec3> sums(smooth.vertices.size());
  const auto corner = [&](std::size_t at) { return smooth.vertices[smooth.indices[at]].position; };
  for (std::size_t at = 0; at < smooth.indices.size(); at += 3) {
    faces.push_back(
        glm::normalize(glm::cross(corner(at + 1) - corner(at), corner(at + 2) - corner(at))));
    for (std::size_t own = at; own < at + 3; ++own) sums[smooth.indices[own]] += faces.back();
  }
  gfx::Mesh mesh;
  for (const std::uint32_t index : smooth.indices) {
    const glm::vec3 face = faces[mesh.indices.size() / 3];
    mesh.indices.push_back(mesh.vertices.size());
    mesh.vertices.push_back(smooth.vertices[index]);
    mesh.vertices.back().normal =
        glm::normalize(glm::mix(glm::normalize(sums[index]), face, sharpness));
  }
  return mesh;
}

}  // namespace

gfx::Image paint_stone(const SpeciesTraits& traits, FloatRandom& random) {
  const int texels = traits["texels"].integer();
  const glm::vec3 dark = gfx::to_rgb(traits.get("colours", "dark").colour());
  const glm::vec3 light = gfx::to_rgb(traits.get("colours", "light").colour());
  const glm::vec3 cap = gfx::to_rgb(traits.get("colours", "cap").colour());
  const float capped = traits.get("shape", "capped").number();
  const float ragged = traits.get("shape", "rough").number() * 2;
  const std::uint64_t seed = random.generator.next();

  gfx::Image image = gfx::Image::filled(texels, texels, {});
  for (int y = 0; y < texels; ++y) {
    for (int x = 0; x < texels; ++x) {
      const glm::vec2 place = glm::vec2(x, y) * (2.0F / texels) - 1.0F;
      const float broad = mottle(seed, place * 3.5F);
      const float fine = mottle(~seed, place * 14.0F) + random.within(0.3F);
      const float crack = 1 - glm::smoothstep(0.0F, 0.04F, std::abs(broad + 0.2F));
      const glm::vec3 bare =
          glm::mix(dark, light, 0.55F + 0.4F * broad + 0.3F * fine - 0.3F * crack);
      const float edge = glm::length(place) + ragged * (broad + 0.3F * fine);
      const float covered = capped > 0 ? 1 - glm::smoothstep(capped - 0.08F, capped, edge) : 0;
      image.at(x, y) = gfx::to_rgba(glm::mix(bare, cap * (0.92F + 0.12F * fine), covered));
    }
  }
  return image;
}

gfx::Mesh shape_stone(const Species& species, FloatRandom& random) {
  const std::vector<TomlValue> rings = species.traits.get("shape", "rings").items();
  const auto sides = static_cast<std::uint32_t>(species.traits.get("shape", "sides").integer());
  const float rough = species.traits.get("shape", "rough").number();
  const glm::vec3 size_m = to_float(Vec3{species.radius_m, species.height_m, species.radius_m});
  const glm::vec2 tilt = random.in_disc() * rough * 1.5F;

  gfx::Mesh mesh;
  mesh.vertices.push_back({.position = up * size_m, .uv = {0.5F, 0.5F}});
  for (std::size_t ring = 0; ring < rings.size(); ++ring) {
    const std::vector<TomlValue> radius_and_height = rings[ring].items(2);
    const float height = radius_and_height[1].number();
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t side = 0; side < sides; ++side) {
      const glm::vec3 out = level_direction((side + random.within(rough)) * turn_rad / sides);
      const glm::vec3 dent = random.in_cube() * rough;
      glm::vec3 place = out * (radius_and_height[0].number() * (1 + dent.x));
      place.y = height * (1 + dent.y / 2 + place.x * tilt.x + place.z * tilt.y);
      mesh.vertices.push_back(
          {.position = place * size_m,
           .uv = glm::vec2(out.x, out.z) * (0.5F * (ring + 1) / rings.size()) + 0.5F,
           .sky = gfx::to_byte(0.6F + height)});
      const std::uint32_t here = first + side;
      const std::uint32_t next = first + (side + 1) % sides;
      mesh.indices.insert(mesh.indices.end(), {ring == 0 ? 0 : here - sides, next, here});
      if (ring > 0) mesh.indices.insert(mesh.indices.end(), {here - sides, next - sides, next});
    }
  }
  return faceted(mesh, 0.6F);
}

}  // namespace hairpin::procgen::plants
