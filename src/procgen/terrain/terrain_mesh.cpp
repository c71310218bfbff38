#include "procgen/terrain/terrain_mesh.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

namespace hairpin::procgen {
namespace {

TerrainVertex terrain_vertex_at(const Terrain& terrain, Vec2 point) {
  const TerrainSample sample = terrain.at(point);
  return {at_height(point, sample.height_m), sample};
}

/// Cuts triangles along contours of the distance from the road's edge, as marching triangles does.
/// An edge's cuts depend only on its two ends, so neighbouring triangles and cells agree exactly.
class ContourClipper {
 public:
  ContourClipper(const Terrain& terrain, bool with_verges, TerrainMesh& mesh)
      : terrain_(terrain), with_verges_(with_verges), mesh_(mesh) {}

  void add(TerrainMesh::Triangle corners) {
    outline_.clear();
    for (unsigned side = 0; side < 3; ++side) {
      const std::uint32_t from = corners[side];
      outline_.push_back(
          {from, 2 * road_at(from).from_edge_m.raw(), 1U << side | 1U << (side + 2) % 3});
      add_cuts(from, corners[(side + 1) % 3], 1U << side);
    }
    // Ear clipping from the road outwards never crosses a contour.
    while (outline_.size() > 3) {
      const std::size_t ear = innermost_ear();
      emit(before(ear), outline_[ear], after(ear));
      outline_.erase(outline_.begin() + ear);
    }
    emit(outline_[0], outline_[1], outline_[2]);
  }

 private:
  /// A point on the outline of the triangle that is being cut.
  struct Node {
    std::uint32_t vertex;
    /// It orders nodes outwards. A cut comes just before a corner that lies exactly on its contour.
    std::int64_t rank;
    unsigned sides;  ///< A bit for each side of the triangle on which it lies.
  };

  [[nodiscard]] static std::int64_t rank_of(Fixed contour_m) { return 2 * contour_m.raw() - 1; }
  [[nodiscard]] const RoadQuery& road_at(std::uint32_t vertex) const {
    return mesh_.vertices[vertex].sample.road;
  }
  [[nodiscard]] const Node& before(std::size_t node) const {
    return outline_[(node + outline_.size() - 1) % outline_.size()];
  }
  [[nodiscard]] const Node& after(std::size_t node) const {
    return outline_[(node + 1) % outline_.size()];
  }

  /// Only a verge with a shape needs its contours, and only a side road needs its very edge.
  [[nodiscard]] bool needs(Fixed contour_m, const RoadQuery& road) const {
    if (contour_m == Terrain::shoulder_m) return true;
    if (contour_m < Terrain::shoulder_m)
      return road.side_road && road.side_road->from_edge_m < 6_fx;
    return road.in_tunnel ||
           (with_verges_ && (road.verge.size_m > 0_fx || road.verge.bare_m > 0_fx));
  }

  void add_cuts(std::uint32_t from, std::uint32_t to, unsigned side) {
    constexpr auto& verge_m = VergeShape::contours_m;
    constexpr std::array contours_m{0_fx, verge_m[0], verge_m[1], verge_m[2], verge_m[3]};
    const bool outwards = road_at(from).from_edge_m < road_at(to).from_edge_m;
    const auto [inner, outer] = outwards ? std::pair(from, to) : std::pair(to, from);
    const std::size_t first = outline_.size();
    for (const Fixed contour_m : contours_m) {
      if (road_at(inner).from_edge_m >= contour_m || road_at(outer).from_edge_m < contour_m)
        continue;
      if (needs(contour_m, road_at(inner)) || needs(contour_m, road_at(outer)))
        outline_.push_back({cut_vertex(inner, outer, contour_m), rank_of(contour_m), side});
    }
    if (!outwards) std::reverse(outline_.begin() + first, outline_.end());
  }

  std::uint32_t cut_vertex(std::uint32_t inner, std::uint32_t outer, Fixed contour_m) {
    const auto [entry, added] = cuts_.try_emplace({inner, outer, contour_m}, mesh_.vertices.size());
    if (!added) return entry->second;
    const RoadQuery &near = road_at(inner), &far = road_at(outer);
    // Distance has a crease along the centre line, so an end beyond it is unfolded.
    const bool folded = near.from_edge_m < 0_fx && !near.is_side_road() && !far.is_side_road() &&
                        sign(near.right_m) != sign(far.right_m);
    const Fixed near_m = near.from_edge_m - (folded ? abs(near.right_m) * 2 : 0_fx);
    const Fixed fraction = std::clamp(ramp(near_m, far.from_edge_m, contour_m), 0.02_fx, 0.98_fx);
    mesh_.vertices.push_back(
        terrain_vertex_at(terrain_, lerp(flat(mesh_.vertices[inner].position),
                                         flat(mesh_.vertices[outer].position), fraction)));
    return entry->second;
  }

  [[nodiscard]] std::size_t innermost_ear() const {
    std::optional<std::size_t> best;
    for (std::size_t node = 0; node < outline_.size(); ++node) {
      // A diagonal along one side would leave a triangle with no area.
      if ((before(node).sides & after(node).sides) != 0) continue;
      if (!best || outline_[node].rank < outline_[*best].rank) best = node;
    }
    return best.value();
  }

  void emit(const Node& a, const Node& b, const Node& c) {
    const bool on_road = std::min({a.rank, b.rank, c.rank}) < rank_of(Terrain::shoulder_m);
    (on_road ? mesh_.road : mesh_.off_road).push_back({a.vertex, b.vertex, c.vertex});
  }

  const Terrain& terrain_;
  bool with_verges_;
  TerrainMesh& mesh_;
  std::vector<Node> outline_;
  std::map<std::tuple<std::uint32_t, std::uint32_t, Fixed>, std::uint32_t> cuts_;
};

/// Samples one row of the grid. Vertices that must be out of range are left as far from any road.
void add_grid_row(const Terrain& terrain, Vec2 first, int spacing_m, Fixed range_m,
                  std::vector<TerrainVertex>& vertices) {
  Fixed out_of_range_m;
  for (int x = 0; x <= terrain_cell_m; x += spacing_m) {
    const Vec2 point = first + Vec2{Fixed(x), 0_fx};
    out_of_range_m -= Fixed(spacing_m);
    if (out_of_range_m > 0_fx) {
      vertices.push_back({.position = at_height(point, 0_fx)});
      continue;
    }
    vertices.push_back(terrain_vertex_at(terrain, point));
    out_of_range_m = vertices.back().sample.road.from_edge_m - range_m;
  }
}

}  // namespace

TerrainMesh mesh_terrain(const Terrain& terrain, Vec2 low, int spacing_m, Fixed range_m) {
  constexpr int max_spacing_with_verges_m = 4;
  const std::uint32_t across = terrain_cell_m / spacing_m + 1;
  TerrainMesh mesh;
  mesh.vertices.reserve(2 * across * across);
  for (int z = 0; z <= terrain_cell_m; z += spacing_m)
    add_grid_row(terrain, low + Vec2{0_fx, Fixed(z)}, spacing_m, range_m, mesh.vertices);
  const auto in_range = [&](std::uint32_t vertex) {
    return mesh.vertices[vertex].sample.road.from_edge_m <= range_m;
  };
  ContourClipper clipper(terrain, spacing_m <= max_spacing_with_verges_m, mesh);
  for (std::uint32_t row = 0; row + 1 < across; ++row) {
    for (std::uint32_t first = row * across; first + 1 < (row + 1) * across; ++first) {
      for (const TerrainMesh::Triangle corners :
           {TerrainMesh::Triangle{first, first + across, first + 1},
            TerrainMesh::Triangle{first + 1, first + across, first + across + 1}}) {
        if (std::ranges::all_of(corners, in_range)) clipper.add(corners);
      }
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
  const auto deck_profile = [&](const CrossSection& section) {
    const Vec3 middle = section.position + world_up * lift_m;
    const Vec2 right = section.right * (section.half_width_m + Terrain::shoulder_m);
    return std::array{middle + at_height(-right, -section.crown_m / 2), middle,
                      middle + at_height(right, -section.crown_m / 2)};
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
