#include "sources/generated/land/land_mesh.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

namespace hairpin {
namespace {

LandNode node_at(const Land& land, Vec2 point) {
  const LandSample sample = land.at(point);
  return {at_height(point, sample.height_m), sample};
}

class LandCutter {
 public:
  LandCutter(const Land& land, LandMesh& mesh) : land_(land), mesh_(mesh) {}

  void add(LandMesh::Triangle corners) {
    const auto paved =
        std::ranges::count_if(corners, [this](std::uint32_t node) { return on_road(node); });
    if (paved == 0 || paved == 3) {
      side_of(corners[0]).push_back(corners);
      return;
    }
    // Turn it until the first corner is the one that is alone on its side.
    while (on_road(corners[1]) != on_road(corners[2]))
      std::ranges::rotate(corners, corners.begin() + 1);
    const auto [alone, second, third] = corners;
    const std::uint32_t to_second = cut(alone, second);
    const std::uint32_t to_third = cut(alone, third);
    side_of(alone).push_back({alone, to_second, to_third});
    side_of(second).push_back({to_second, second, third});
    side_of(second).push_back({to_second, third, to_third});
  }

 private:
  [[nodiscard]] Fixed beyond_m(std::uint32_t node) const {
    return mesh_.nodes[node].land.road.from_edge_m - Land::shoulder_m;
  }
  [[nodiscard]] bool on_road(std::uint32_t node) const { return beyond_m(node) < 0_fx; }
  std::vector<LandMesh::Triangle>& side_of(std::uint32_t node) {
    return on_road(node) ? mesh_.road : mesh_.terrain;
  }

  /// Always measured from the road outwards, so that neighbouring cells agree exactly.
  std::uint32_t cut(std::uint32_t inner, std::uint32_t outer) {
    if (!on_road(inner)) std::swap(inner, outer);
    const auto [entry, added] = cuts_.try_emplace({inner, outer}, mesh_.nodes.size());
    if (added) {
      const Fixed share =
          std::clamp(beyond_m(inner) / (beyond_m(inner) - beyond_m(outer)), 0.02_fx, 0.98_fx);
      mesh_.nodes.push_back(node_at(
          land_, flat(lerp(mesh_.nodes[inner].position, mesh_.nodes[outer].position, share))));
    }
    return entry->second;
  }

  const Land& land_;
  LandMesh& mesh_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> cuts_;
};

}  // namespace

LandMesh mesh_land(const Land& land, Vec2 low, int spacing_m, Fixed reach_m) {
  const std::uint32_t across = land_cell_m / spacing_m + 1;
  LandMesh mesh;
  for (int z = 0; z <= land_cell_m; z += spacing_m) {
    for (int x = 0; x <= land_cell_m; x += spacing_m)
      mesh.nodes.push_back(node_at(land, low + Vec2{Fixed(x), Fixed(z)}));
  }
  LandCutter cutter(land, mesh);
  for (std::uint32_t row = 0; row + 1 < across; ++row) {
    for (std::uint32_t first = row * across; first + 1 < (row + 1) * across; ++first) {
      if (mesh.nodes[first].land.road.from_edge_m > reach_m) continue;
      cutter.add({first, first + across, first + 1});
      cutter.add({first + 1, first + across, first + across + 1});
    }
  }
  return mesh;
}

std::vector<Vec2> cells_near(const Route& route, Fixed reach_m) {
  const auto cell_of = [](Fixed coordinate) { return (coordinate / land_cell_m).floor(); };
  std::set<std::pair<int, int>> cells;
  const std::size_t stride = std::max((reach_m / 40).floor(), 1);
  for (std::size_t index = 0; index < route.points.size(); index += stride) {
    const Rect area = Rect::around(flat(route.points[index].position), reach_m);
    for (int row = cell_of(area.low.z); row <= cell_of(area.high.z); ++row) {
      for (int column = cell_of(area.low.x); column <= cell_of(area.high.x); ++column)
        cells.emplace(row, column);
    }
  }
  std::vector<Vec2> corners;
  corners.reserve(cells.size());
  for (const auto& [row, column] : cells)
    corners.push_back({Fixed(column * land_cell_m), Fixed(row * land_cell_m)});
  return corners;
}

std::vector<DeckPiece> deck_pieces(const Land& land) {
  // Just proud of the land at its ends, so that it is the deck that is seen and driven on there.
  constexpr Fixed proud_m = 0.02_fx;
  const auto section = [&](const RoadField::Post& post) {
    const Vec3 middle = post.position + world_up * proud_m;
    const Vec2 right = post.right * (post.half_width_m + Land::shoulder_m);
    return std::array{middle + at_height(-right, -RoadField::crown_m / 2), middle,
                      middle + at_height(right, -RoadField::crown_m / 2)};
  };
  const auto& posts = land.road().posts();
  std::vector<DeckPiece> pieces;
  for (std::size_t index = 0; index + 1 < posts.size(); ++index) {
    if (!posts[index].deck) continue;
    pieces.push_back({section(posts[index]), section(posts[index + 1]), posts[index].at_m,
                      posts[index + 1].at_m});
  }
  return pieces;
}

}  // namespace hairpin
