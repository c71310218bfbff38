#include "procgen/terrain/terrain_mesh.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

namespace hairpin::procgen {
namespace {

TerrainVertex terrain_vertex_at(const Terrain& terrain, Vec2 point) {
  const TerrainSample sample = terrain.at(point);
  return {at_height(point, sample.height_m), sample};
}

/// Splits triangles along the edge of the road's shoulder, as marching triangles does.
class RoadEdgeClipper {
 public:
  RoadEdgeClipper(const Terrain& terrain, TerrainMesh& mesh) : terrain_(terrain), mesh_(mesh) {}

  void add(TerrainMesh::Triangle corners) {
    const auto paved =
        std::ranges::count_if(corners, [this](std::uint32_t vertex) { return on_road(vertex); });
    if (paved == 0 || paved == 3) {
      side_of(corners[0]).push_back(corners);
      return;
    }
    // Rotate the corners until the first is the one that is alone on its side.
    while (on_road(corners[1]) != on_road(corners[2]))
      std::ranges::rotate(corners, corners.begin() + 1);
    const auto [alone, second, third] = corners;
    const std::uint32_t to_second = edge_vertex(alone, second);
    const std::uint32_t to_third = edge_vertex(alone, third);
    side_of(alone).push_back({alone, to_second, to_third});
    side_of(second).push_back({to_second, second, third});
    side_of(second).push_back({to_second, third, to_third});
  }

 private:
  [[nodiscard]] Fixed beyond_m(std::uint32_t vertex) const {
    return mesh_.vertices[vertex].sample.road.from_edge_m - Terrain::shoulder_m;
  }
  [[nodiscard]] bool on_road(std::uint32_t vertex) const { return beyond_m(vertex) < 0_fx; }
  std::vector<TerrainMesh::Triangle>& side_of(std::uint32_t vertex) {
    return on_road(vertex) ? mesh_.road : mesh_.off_road;
  }

  /// Returns the vertex where an edge crosses the shoulder. It is always interpolated from the road
  /// outwards, so that neighbouring cells agree exactly.
  std::uint32_t edge_vertex(std::uint32_t inner, std::uint32_t outer) {
    if (!on_road(inner)) std::swap(inner, outer);
    const auto [entry, added] = edge_vertices_.try_emplace({inner, outer}, mesh_.vertices.size());
    if (added) {
      const Fixed fraction =
          std::clamp(beyond_m(inner) / (beyond_m(inner) - beyond_m(outer)), 0.02_fx, 0.98_fx);
      mesh_.vertices.push_back(terrain_vertex_at(
          terrain_,
          flat(lerp(mesh_.vertices[inner].position, mesh_.vertices[outer].position, fraction))));
    }
    return entry->second;
  }

  const Terrain& terrain_;
  TerrainMesh& mesh_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> edge_vertices_;
};

}  // namespace

TerrainMesh mesh_terrain(const Terrain& terrain, Vec2 low, int spacing_m, Fixed range_m) {
  const std::uint32_t across = terrain_cell_m / spacing_m + 1;
  TerrainMesh mesh;
  for (int z = 0; z <= terrain_cell_m; z += spacing_m) {
    for (int x = 0; x <= terrain_cell_m; x += spacing_m)
      mesh.vertices.push_back(terrain_vertex_at(terrain, low + Vec2{Fixed(x), Fixed(z)}));
  }
  RoadEdgeClipper clipper(terrain, mesh);
  for (std::uint32_t row = 0; row + 1 < across; ++row) {
    for (std::uint32_t first = row * across; first + 1 < (row + 1) * across; ++first) {
      if (mesh.vertices[first].sample.road.from_edge_m > range_m) continue;
      clipper.add({first, first + across, first + 1});
      clipper.add({first + 1, first + across, first + across + 1});
    }
  }
  return mesh;
}

std::vector<Vec2> cells_near(const content::Route& route, Fixed range_m) {
  const auto cell_of = [](Fixed coordinate) { return (coordinate / terrain_cell_m).floor(); };
  std::set<std::pair<int, int>> cells;
  const std::size_t stride = std::max((range_m / 40).floor(), 1);
  for (std::size_t index = 0; index < route.points.size(); index += stride) {
    const Rect area = Rect::around(flat(route.points[index].position), range_m);
    for (int row = cell_of(area.low.z); row <= cell_of(area.high.z); ++row) {
      for (int column = cell_of(area.low.x); column <= cell_of(area.high.x); ++column)
        cells.emplace(row, column);
    }
  }
  std::vector<Vec2> corners;
  corners.reserve(cells.size());
  for (const auto& [row, column] : cells)
    corners.push_back({Fixed(column * terrain_cell_m), Fixed(row * terrain_cell_m)});
  return corners;
}

std::vector<DeckPiece> deck_pieces(const Terrain& terrain) {
  // The deck lies slightly above the terrain at its ends, so that it is what is drawn and driven
  // on.
  constexpr Fixed lift_m = 0.02_fx;
  const auto deck_profile = [&](const RoadField::CrossSection& section) {
    const Vec3 middle = section.position + world_up * lift_m;
    const Vec2 right = section.right * (section.half_width_m + Terrain::shoulder_m);
    return std::array{middle + at_height(-right, -RoadField::crown_m / 2), middle,
                      middle + at_height(right, -RoadField::crown_m / 2)};
  };
  const auto& sections = terrain.road().sections();
  std::vector<DeckPiece> pieces;
  for (std::size_t index = 0; index + 1 < sections.size(); ++index) {
    if (!sections[index].deck) continue;
    pieces.push_back({deck_profile(sections[index]), deck_profile(sections[index + 1]),
                      sections[index].at_m, sections[index + 1].at_m});
  }
  return pieces;
}

}  // namespace hairpin::procgen
