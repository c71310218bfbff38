#include "procgen/terrain/visuals/rock_faces.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/math/floats.h"
#include "procgen/terrain/visuals/ground_textures.h"

namespace hairpin::procgen {
namespace {

constexpr Fixed rock_face_cosine = 0.76_fx;
/// On flatter ground than this, the rock's side-projected texture would be stretched.
constexpr Fixed fringe_cosine = 0.97_fx;

struct Facet {
  TerrainMesh::Triangle corners;
  Vec3 normal;
};

/// Returns the horizontal direction along which most faces run. It is rounded to an eighth of a
/// turn, so that neighbouring cells often agree.
glm::vec2 strike_of(std::span<const Facet> faces) {
  // Angles are doubled before averaging, so that opposite faces agree.
  glm::vec2 doubled(1e-6F, 0);
  for (const Facet& face : faces) {
    const glm::vec3 normal = to_float(face.normal);
    doubled += glm::vec2(normal.z * normal.z - normal.x * normal.x, -2 * normal.x * normal.z);
  }
  constexpr float eighth_rad = glm::radians(45.0F);
  const float angle_rad =
      std::round(std::atan2(doubled.y, doubled.x) / 2 / eighth_rad) * eighth_rad;
  return {std::cos(angle_rad), std::sin(angle_rad)};
}

/// Planar mapping from the side. The texture runs along `strike`, or across it where it would be
/// badly stretched, and each change makes a seam. There is a blend weight for each node.
gfx::Mesh mapped_from_side(const TerrainMesh& terrain, std::span<const gfx::Vertex> vertices,
                           std::span<const Facet> facets, glm::vec2 strike,
                           std::span<const std::uint8_t> blend_weights) {
  constexpr float min_facing_cosine = 0.5F;
  const glm::vec2 across(-strike.y, strike.x);
  gfx::Mesh mesh;
  std::map<std::pair<std::uint32_t, bool>, std::uint32_t> copies;
  for (const auto& [corners, normal] : facets) {
    const glm::vec2 facing = to_float(flat(normal));
    const bool turned =
        std::abs(glm::dot(facing, across)) < min_facing_cosine * glm::length(facing);
    for (const std::uint32_t node : corners) {
      const auto [copy, added] = copies.try_emplace({node, turned}, mesh.vertices.size());
      mesh.indices.push_back(copy->second);
      if (!added) continue;
      const glm::vec3 place = to_float(terrain.vertices[node].position);
      gfx::Vertex& vertex = mesh.vertices.emplace_back(vertices[node]);
      const float along_m = glm::dot({place.x, place.z}, turned ? across : strike);
      vertex.uv = glm::vec2(along_m, -place.y) / terrain_texture_m;
      vertex.weight = blend_weights[node];
    }
  }
  return mesh;
}

}  // namespace

RockFaces take_rock_faces(TerrainMesh& terrain, std::span<const gfx::Vertex> vertices,
                          bool with_fringe) {
  std::vector<Facet> faces, fringe;
  // A face in the next cell can be detected only from the slope at the edge, which both cells
  // share.
  std::vector<std::uint8_t> rockiness(terrain.vertices.size());
  std::ranges::transform(vertices, rockiness.begin(), [](const gfx::Vertex& vertex) {
    return vertex.normal.y < to_float(rock_face_cosine) ? 255 : 0;
  });
  std::erase_if(terrain.off_road, [&](const TerrainMesh::Triangle& corners) {
    const Vec3 normal = triangle_normal(terrain.vertices[corners[0]].position,
                                        terrain.vertices[corners[1]].position,
                                        terrain.vertices[corners[2]].position);
    if (normal.y > rock_face_cosine) {
      if (with_fringe && normal.y < fringe_cosine) fringe.push_back({corners, normal});
      return false;
    }
    faces.push_back({corners, normal});
    for (const std::uint32_t node : corners) rockiness[node] = 255;
    return true;
  });
  std::erase_if(fringe, [&](const Facet& facet) {
    return std::ranges::none_of(facet.corners, [&](auto node) { return rockiness[node] > 0; });
  });
  const glm::vec2 strike = strike_of(faces);
  return {mapped_from_side(terrain, vertices, faces, strike, rockiness),
          mapped_from_side(terrain, vertices, fringe, strike, rockiness)};
}

}  // namespace hairpin::procgen
