#include "procgen/terrain/terrain_mesh.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/jobs.h"

namespace hairpin::procgen {
namespace {

/// Returns the surface of a ditch, a bank or the like, if there is one `from_edge_m` out.
std::optional<content::Surface> verge_surface(const TerrainStyle& style, const VergeShape& verge,
                                              Fixed from_edge_m) {
  using content::Surface;
  using content::Verge;
  if (from_edge_m < verge.bare_m) return style.frozen ? Surface::snow : Surface::dirt;
  if (from_edge_m > VergeShape::contours_m.back()) return std::nullopt;
  if (verge.is(Verge::snow_bank)) return Surface::snow_bank;
  if (style.frozen) return std::nullopt;
  if (verge.is(Verge::ditch)) return Surface::soft_earth;
  if (verge.is(Verge::berm)) return Surface::deep_gravel;
  if (verge.is(Verge::bank) && from_edge_m < VergeShape::contours_m[2]) return Surface::soft_earth;
  return std::nullopt;
}

content::Surface surface_off_road(const TerrainStyle& style, const TerrainSample& sample,
                                  Fixed from_edge_m, Vec3 normal) {
  constexpr Fixed wading_depth_m = 0.7_fx;
  constexpr Fixed bare_rock_cosine = 0.8_fx;
  if (sample.water_depth_m() > 0_fx) {
    if (sample.water_depth_m() > wading_depth_m) return content::Surface::deep_water;
    return style.frozen ? content::Surface::ice : content::Surface::shallow_water;
  }
  if (const auto surface = verge_surface(style, sample.road.verge, from_edge_m)) return *surface;
  if (style.frozen) return style.verge;
  if (normal.y < bare_rock_cosine) return content::Surface::rock;
  return sample.woodland > 0.5_fx && from_edge_m > 4_fx ? content::Surface::scrub : style.verge;
}

class CollisionMeshBuilder {
 public:
  explicit CollisionMeshBuilder(const Terrain& terrain) : terrain_(terrain) {}

  void add_cell(const TerrainMesh& mesh) {
    // Only the vertices that triangles use are kept.
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> copies(mesh.vertices.size(), unused);
    const auto add = [&](TerrainMesh::Triangle corners, content::Surface surface) {
      for (std::uint32_t& corner : corners) {
        if (copies[corner] == unused) {
          copies[corner] = vertices_.size();
          vertices_.push_back(ground_vertex(mesh.vertices[corner]));
        }
        corner = copies[corner];
      }
      triangles_.push_back({corners, surface});
    };
    const auto mean_m = [&](const TerrainMesh::Triangle& corners, Fixed RoadQuery::* distance_m) {
      Fixed sum_m;
      for (const std::uint32_t corner : corners)
        sum_m += mesh.vertices[corner].sample.road.*distance_m;
      return sum_m / 3;
    };
    for (const auto& corners : mesh.road) {
      const RoadQuery& road = mesh.vertices[corners[0]].sample.road;
      const bool off_route = mean_m(corners, &RoadQuery::from_route_edge_m) > Terrain::shoulder_m;
      add(corners, off_route && road.side_road
                       ? terrain_.road().side_roads()[road.side_road->index].surface
                       : road_surface(road.at_m));
    }
    for (const auto& corners : mesh.off_road) {
      const auto corner = [&](int which) { return mesh.vertices[corners[which]].position; };
      add(corners, surface_off_road(terrain_.style(), mesh.vertices[corners[0]].sample,
                                    mean_m(corners, &RoadQuery::from_edge_m),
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
  [[nodiscard]] static content::GroundVertex ground_vertex(const TerrainVertex& vertex) {
    const RoadQuery& road = vertex.sample.road;
    const bool shaded = road.in_tunnel && road.from_edge_m < VergeShape::contours_m[2];
    return {vertex.position, static_cast<std::uint8_t>(shaded ? 0 : 255)};
  }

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
