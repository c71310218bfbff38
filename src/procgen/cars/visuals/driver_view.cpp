#include "procgen/cars/visuals/driver_view.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "content/visuals/stage_visuals.h"

namespace hairpin::procgen {
namespace {

/// The player can move the eye about this far.
constexpr float seat_travel_m = 0.15F;

using TriangleCorners = std::array<glm::vec3, 3>;

/// Keeps the triangles that `is_kept` accepts, and the vertices that they use.
void filter_triangles(gfx::Model& model, const auto& is_kept) {
  constexpr std::uint32_t unused = ~0U;
  for (gfx::Part& part : model) {
    const gfx::Mesh& whole = *part.mesh;
    gfx::Mesh kept;
    std::vector<std::uint32_t> copies(whole.vertices.size(), unused);
    for (std::size_t first = 0; first < whole.indices.size(); first += 3) {
      const std::span corners = std::span(whole.indices).subspan(first, 3);
      const auto place = [&](int corner) { return whole.vertices[corners[corner]].position; };
      if (!is_kept(TriangleCorners{place(0), place(1), place(2)}, part.material)) continue;
      for (const std::uint32_t corner : corners) {
        if (copies[corner] == unused) {
          copies[corner] = kept.vertices.size();
          kept.vertices.push_back(whole.vertices[corner]);
        }
        kept.indices.push_back(copies[corner]);
      }
    }
    part.mesh = std::make_shared<const gfx::Mesh>(std::move(kept));
  }
  std::erase_if(model, [](const gfx::Part& part) { return part.mesh->indices.empty(); });
}

/// Returns whether a triangle can face the eye from in front of it, and from above `lowest_m`.
bool may_be_seen(const TriangleCorners& corners, bool two_sided, glm::vec3 eye, float lowest_m) {
  const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
  const float margin = seat_travel_m * std::hypot(normal.y, normal.z);
  return (two_sided || glm::dot(normal, eye - corners[0]) > -margin) &&
         std::ranges::any_of(corners, [&](glm::vec3 corner) { return corner.z < eye.z; }) &&
         std::ranges::any_of(corners, [&](glm::vec3 corner) { return corner.y > lowest_m; });
}

}  // namespace

void cull_for_driver(content::CarVisuals& visuals) {
  // The doors and the dashboard hide the body below this depth under the eye.
  constexpr float sill_m = 0.5F, floor_m = 2;
  const auto cull = [&](gfx::Model& model, float depth_m) {
    filter_triangles(model, [&](const TriangleCorners& corners, const gfx::Material& material) {
      return may_be_seen(corners, material.two_sided, visuals.eye, visuals.eye.y - depth_m);
    });
  };
  cull(visuals.shell, sill_m);
  for (gfx::Model* model : {&visuals.cabin, &visuals.dashboard, &visuals.co_driver})
    cull(*model, floor_m);
  for (content::CarVisuals::Piece& piece : visuals.pieces) {
    if (piece.car_part != content::CarPart::bonnet) piece.model.clear();
  }
  visuals.driver.clear();
  visuals.hands.clear();
}

void aim_mirrors(gfx::Model& model, glm::vec3 eye) {
  constexpr float rad_per_m = 4.4F, door_m = 0.5F, outwards_rad = 0.2F, down_rad = 0.015F;
  const auto side_of = [](const gfx::Vertex& vertex) {
    return std::abs(vertex.position.x) < door_m ? 0 : (vertex.position.x < 0 ? -1 : 1);
  };
  for (gfx::Part& part : model) {
    if (!part.material.is_mirror()) continue;
    gfx::Mesh mesh = *part.mesh;
    std::array<content::CellBounds, 3> mirrors;
    for (const gfx::Vertex& vertex : mesh.vertices)
      mirrors[side_of(vertex) + 1].include(vertex.position);
    for (gfx::Vertex& vertex : mesh.vertices) {
      const int side = side_of(vertex);
      const glm::vec2 offset_m = vertex.position - mirrors[side + 1].middle();
      const glm::vec3 shown(offset_m * rad_per_m + glm::vec2(side * outwards_rad, -down_rad), 1);
      vertex.normal = glm::normalize(glm::normalize(shown) + glm::normalize(eye - vertex.position));
      vertex.sky = 255;
    }
    part.mesh = std::make_shared<const gfx::Mesh>(std::move(mesh));
  }
}

}  // namespace hairpin::procgen
