#include "procgen/terrain/terrain_mesh.h"

#include <cstdint>
#include <utility>
#include <vector>

#include "core/jobs.h"

namespace hairpin::procgen {
namespace {

content::Surface surface_off_road(const TerrainStyle& style, const TerrainSample& sample,
                                  Vec3 normal) {
  constexpr Fixed wading_depth_m = 0.7_fx;
  constexpr Fixed bare_rock_cosine = 0.8_fx;
  if (sample.water_depth_m() > 0_fx) {
    if (sample.water_depth_m() > wading_depth_m) return content::Surface::deep_water;
    return style.frozen ? content::Surface::ice : content::Surface::shallow_water;
  }
  if (style.frozen)
    return sample.road.from_edge_m < 3_fx ? content::Surface::snow_bank : style.verge;
  if (normal.y < bare_rock_cosine) return content::Surface::rock;
  return sample.woodland > 0.5_fx && sample.road.from_edge_m > 4_fx ? content::Surface::scrub
                                                                    : style.verge;
}

class CollisionMeshBuilder {
 public:
  explicit CollisionMeshBuilder(const Terrain& terrain) : terrain_(terrain) {}

  void add_cell(const TerrainMesh& mesh) {
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    for (const TerrainVertex& vertex : mesh.vertices) vertices_.push_back({vertex.position});
    const auto add = [&](const TerrainMesh::Triangle& corners, content::Surface surface) {
      triangles_.push_back({{first + corners[0], first + corners[1], first + corners[2]}, surface});
    };
    for (const auto& corners : mesh.road)
      add(corners, road_surface(mesh.vertices[corners[0]].sample.road.at_m));
    for (const auto& corners : mesh.off_road) {
      const auto corner = [&](int which) { return mesh.vertices[corners[which]].position; };
      add(corners, surface_off_road(terrain_.style(), mesh.vertices[corners[0]].sample,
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

  content::Ground finish() && { return {std::move(vertices_), std::move(triangles_)}; }

 private:
  [[nodiscard]] content::Surface road_surface(Fixed at_m) const {
    const content::Route& route = terrain_.plan().route;
    return route.points[route.index_at(at_m)].surface;
  }

  const Terrain& terrain_;
  std::vector<content::GroundVertex> vertices_;
  std::vector<content::GroundTriangle> triangles_;
};

}  // namespace

content::Ground build_collision_mesh(const Terrain& terrain) {
  CollisionMeshBuilder builder(terrain);
  const std::vector<Vec2> cells =
      cells_near(terrain.plan().route, Terrain::drivable_margin_m + 8_fx);
  // Cells are meshed in batches to limit memory: a mesh vertex is far larger than a collision
  // vertex.
  constexpr std::size_t batch_cells = 64;
  for (std::size_t first = 0; first < cells.size(); first += batch_cells) {
    std::vector<TerrainMesh> meshes(std::min(batch_cells, cells.size() - first));
    parallel_for(static_cast<int>(meshes.size()), 4, [&](int index) {
      meshes[index] = mesh_terrain(terrain, cells[first + index], ground_spacing_m,
                                   Terrain::drivable_margin_m + 4_fx);
    });
    for (const TerrainMesh& mesh : meshes) builder.add_cell(mesh);
  }
  for (const DeckPiece& piece : deck_pieces(terrain)) builder.add_deck(piece);
  return std::move(builder).finish();
}

}  // namespace hairpin::procgen
