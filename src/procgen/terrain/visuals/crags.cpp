#include "procgen/terrain/visuals/crags.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/math/floats.h"
#include "core/math/tiling_noise.h"
#include "gfx/colour.h"
#include "gfx/mesh_builder.h"
#include "procgen/terrain/visuals/ground_textures.h"

namespace hairpin::procgen {
namespace {

/// Crags stand on the nodes that the levels of detail share, so that they stay where they are.
constexpr int small_crag_grid_m = 4, large_crag_grid_m = 12;

/// Adds a leaning block with flat faces and one ledge, in the colour of the ground at `root`.
void add_crag(gfx::MeshBuilder& mesh, const gfx::Vertex& root, float radius_m, std::uint64_t seed) {
  constexpr int sides = 5;
  /// Each ring is a radius and a height, as fractions of the crag's radius.
  constexpr auto rings = std::to_array<glm::vec2>(
      {{0.7F, -2.2F}, {1, -0.2F}, {0.86F, 0.55F}, {0.5F, 0.9F}, {0, 0.95F}});
  const auto chance = [seed](int ring, int draw) { return hash_noise(seed, ring, draw); };
  const glm::vec3 into_cliff = -glm::vec3(root.normal.x, 0, root.normal.z) * 0.2F;
  const float stretch = 0.7F + 0.7F * chance(9, 0);
  const auto corner = [&](int ring, int side) {
    side %= sides;
    const float angle_rad =
        2 * std::numbers::pi_v<float> * (chance(9, 1) + (side + 0.6F * chance(8, side)) / sides);
    const glm::vec3 out = glm::vec3(std::sin(angle_rad), 0, std::cos(angle_rad)) * rings[ring].x *
                          (0.75F + 0.25F * chance(ring, side));
    // All the tops dip the same way, as beds of rock do.
    const float height =
        rings[ring].y * stretch + 0.3F * out.x + 0.3F * rings[ring].x * chance(ring, side + sides);
    return root.position + (out + into_cliff + glm::vec3(0, height, 0)) * radius_m;
  };
  mesh.pen = root;
  mesh.pen.colour = gfx::to_rgba(gfx::to_rgb(root.colour) * (0.88F + 0.2F * chance(9, 2)),
                                 root.colour.a / 255.0F);
  mesh.pen.cover = {.rock = 255};
  for (int ring = 0; ring + 1 < std::ssize(rings); ++ring) {
    for (int side = 0; side < sides; ++side)
      mesh.quad({corner(ring, side), corner(ring, side + 1), corner(ring + 1, side + 1),
                 corner(ring + 1, side)});
  }
}

}  // namespace

gfx::Mesh build_crags(const TerrainMesh& terrain, std::span<const gfx::Vertex> vertices,
                      int spacing_m) {
  constexpr float cliff_cosine = 0.72F, min_radius_m = 0.7F, out_of_reach_m = 2.5F;
  const int across = terrain_cell_m / spacing_m + 1;
  gfx::MeshBuilder mesh{};
  for (int node = 0; node < across * across; ++node) {
    const int x_m = node % across * spacing_m, z_m = node / across * spacing_m;
    const auto is_on = [&](int grid_m) { return x_m % grid_m == 0 && z_m % grid_m == 0; };
    if (!is_on(small_crag_grid_m) || std::max(x_m, z_m) == terrain_cell_m ||
        vertices[node].normal.y > cliff_cosine)
      continue;
    const auto& [position, sample] = terrain.vertices[node];
    const std::uint64_t seed = mix_seed(171, position.x.floor(), position.z.floor());
    const float size = hash_noise(seed, 10, 0);
    const float wanted_m = is_on(large_crag_grid_m) ? 2 + 3.5F * size : 1 + 1.8F * size * size;
    const float radius_m = std::min(wanted_m, to_float(sample.road.from_edge_m) * 0.6F - 0.8F);
    const bool by_road = sample.road.from_edge_m < 12_fx &&
                         std::abs(to_float(position.y - sample.road.surface_m)) < out_of_reach_m;
    if (radius_m > min_radius_m && !by_road && hash_noise(seed, 10, 1) < 0.7F)
      add_crag(mesh, vertices[node], radius_m, seed);
  }
  for (gfx::Vertex& vertex : mesh.vertices()) {
    const glm::vec3 place = vertex.position;
    vertex.uv =
        glm::vec2(place.x + place.z, 0.3F * (place.x - place.z) - place.y) / terrain_texture_m;
  }
  return *mesh.take({}).mesh;
}

}  // namespace hairpin::procgen
