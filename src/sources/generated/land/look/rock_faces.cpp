#include "sources/generated/land/look/rock_faces.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/floats.h"
#include "sources/generated/land/look/ground_textures.h"

namespace hairpin {
namespace {

constexpr Fixed rock_face_cosine = 0.76_fx;
/// On flatter ground than this it is the rock's texture that would be streaked.
constexpr Fixed fringe_cosine = 0.97_fx;

struct Slope {
  LandMesh::Triangle corners;
  Vec3 normal;
};

/// `sways` are for each node.
Mesh mapped_from_side(const LandMesh& land, std::span<const Vertex> vertices,
                      std::span<const Slope> slopes, std::span<const std::uint8_t> sways) {
  Mesh mesh;
  std::map<std::pair<std::uint32_t, bool>, std::uint32_t> copies;
  for (const auto& [corners, normal] : slopes) {
    const bool faces_x = abs(normal.x) > abs(normal.z);
    for (const std::uint32_t node : corners) {
      const auto [copy, added] = copies.try_emplace({node, faces_x}, mesh.vertices.size());
      mesh.indices.push_back(copy->second);
      if (!added) continue;
      const glm::vec3 place = to_float(land.nodes[node].position);
      Vertex& vertex = mesh.vertices.emplace_back(vertices[node]);
      vertex.uv = glm::vec2(faces_x ? place.z : place.x, -place.y) / terrain_texture_m;
      vertex.sway = sways[node];
    }
  }
  return mesh;
}

}  // namespace

RockFaces take_rock_faces(LandMesh& land, std::span<const Vertex> vertices, bool with_fringe) {
  std::vector<Slope> faces, fringe;
  // A face in the next cell is known only by the slope at the rim, which both cells share.
  std::vector<std::uint8_t> rockiness(land.nodes.size());
  std::ranges::transform(vertices, rockiness.begin(), [](const Vertex& vertex) {
    return vertex.normal.y < to_float(rock_face_cosine) ? 255 : 0;
  });
  std::erase_if(land.terrain, [&](const LandMesh::Triangle& corners) {
    const Vec3 normal =
        triangle_normal(land.nodes[corners[0]].position, land.nodes[corners[1]].position,
                        land.nodes[corners[2]].position);
    if (normal.y > rock_face_cosine) {
      if (with_fringe && normal.y < fringe_cosine) fringe.push_back({corners, normal});
      return false;
    }
    faces.push_back({corners, normal});
    for (const std::uint32_t node : corners) rockiness[node] = 255;
    return true;
  });
  std::erase_if(fringe, [&](const Slope& slope) {
    return std::ranges::none_of(slope.corners, [&](auto node) { return rockiness[node] > 0; });
  });
  return {mapped_from_side(land, vertices, faces, rockiness),
          mapped_from_side(land, vertices, fringe, rockiness)};
}

}  // namespace hairpin
