#include "content/stage/stage.h"

#include <algorithm>

#include "core/io/serialise.h"

namespace hairpin::content {

void Stage::build_indexes() {
  constexpr int cell_bits = 4;
  std::vector<Rect> bounds;
  bounds.reserve(std::max(walls.size(), obstacles.size()));
  for (const Wall& wall : walls) bounds.push_back(Rect::around(wall.a, 0_fx).including(wall.b));
  wall_index = FineCellIndex(bounds, cell_bits);

  bounds.clear();
  for (const Obstacle& obstacle : obstacles) {
    bounds.push_back(Rect::around(flat(obstacle.foot), obstacle.bounding_radius_m()));
  }
  obstacle_index = FineCellIndex(bounds, cell_bits);

  movables.clear();
  for (std::uint32_t index = 0; index < obstacles.size(); ++index) {
    if (obstacles[index].kind == Obstacle::Kind::movable) movables.push_back(index);
  }
}

std::uint64_t Stage::drive_hash() const {
  Hasher vertices;
  for (const GroundVertex& vertex : ground.vertices()) serialise(vertex.position, vertices);
  std::uint64_t hash =
      hash_of(route.points, route.length_m, route.loop, route.run_off_m, route.splits_m,
              route.starts, vertices.value(), ground.triangles(), walls, obstacles);
  for (const Route& branch : route.branches) hash = hash_of(hash, branch.points);
  if (!gates.empty()) hash = hash_of(hash, gates);
  return route.grid.empty() ? hash : hash_of(hash, route.grid);
}

}  // namespace hairpin::content
