#include "sources/generated/land/land_ground.h"

#include <cstdint>
#include <utility>
#include <vector>

#include "sources/generated/land/land_mesh.h"

#include "core/background.h"

namespace hairpin {
namespace {

Surface surface_off_road(const LandStyle& style, const LandSample& land, Vec3 normal) {
  constexpr Fixed wading_depth_m = 0.7_fx;
  constexpr Fixed bare_rock_cosine = 0.8_fx;
  if (land.water_depth_m() > 0_fx) {
    if (land.water_depth_m() > wading_depth_m) return Surface::deep_water;
    return style.frozen ? Surface::ice : Surface::shallow_water;
  }
  if (style.frozen) return land.road.from_edge_m < 3_fx ? Surface::snow_bank : style.verge;
  if (normal.y < bare_rock_cosine) return Surface::rock;
  return land.woodland > 0.5_fx && land.road.from_edge_m > 4_fx ? Surface::scrub : style.verge;
}

class GroundLayer {
 public:
  explicit GroundLayer(const Land& land) : land_(land) {}

  void add_cell(const LandMesh& mesh) {
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    for (const LandNode& node : mesh.nodes) vertices_.push_back({node.position});
    const auto add = [&](const LandMesh::Triangle& corners, Surface surface) {
      triangles_.push_back({{first + corners[0], first + corners[1], first + corners[2]}, surface});
    };
    for (const auto& corners : mesh.road)
      add(corners, road_surface(mesh.nodes[corners[0]].land.road.at_m));
    for (const auto& corners : mesh.terrain) {
      const auto corner = [&](int which) { return mesh.nodes[corners[which]].position; };
      add(corners, surface_off_road(land_.style(), mesh.nodes[corners[0]].land,
                                    triangle_normal(corner(0), corner(1), corner(2))));
    }
  }

  void add_deck(const DeckPiece& piece) {
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    for (const auto& section : {piece.from, piece.to}) {
      for (const Vec3 point : section) vertices_.push_back({point});
    }
    for (const std::uint32_t left : {first, first + 1}) {
      triangles_.push_back({{left, left + 1, left + 4}, road_surface(piece.from_m)});
      triangles_.push_back({{left, left + 4, left + 3}, road_surface(piece.from_m)});
    }
  }

  Ground finish() && { return {std::move(vertices_), std::move(triangles_)}; }

 private:
  [[nodiscard]] Surface road_surface(Fixed at_m) const {
    const Route& route = land_.plan().route;
    return route.points[route.index_at(at_m)].surface;
  }

  const Land& land_;
  std::vector<GroundVertex> vertices_;
  std::vector<GroundTriangle> triangles_;
};

}  // namespace

Ground build_ground(const Land& land) {
  GroundLayer layer(land);
  const std::vector<Vec2> cells = cells_near(land.plan().route, Land::drivable_margin_m + 8_fx);
  // A batch at a time, because a mesh's nodes are many times the size of what is kept of them.
  constexpr std::size_t batch_cells = 64;
  for (std::size_t first = 0; first < cells.size(); first += batch_cells) {
    std::vector<LandMesh> meshes(std::min(batch_cells, cells.size() - first));
    share_out(static_cast<int>(meshes.size()), 4, [&](int index) {
      meshes[index] =
          mesh_land(land, cells[first + index], ground_spacing_m, Land::drivable_margin_m + 4_fx);
    });
    for (const LandMesh& mesh : meshes) layer.add_cell(mesh);
  }
  for (const DeckPiece& piece : deck_pieces(land)) layer.add_deck(piece);
  return std::move(layer).finish();
}

}  // namespace hairpin
