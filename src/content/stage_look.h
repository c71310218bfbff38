#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/prop.h"
#include "content/set_piece.h"
#include "content/sky.h"
#include "core/rising.h"

namespace hairpin {

/// A box that holds everything drawn in one cell of a stage.
struct CellBounds {
  glm::vec3 low{1e9F}, high{-1e9F};

  void include(glm::vec3 point, glm::vec3 reach_m = {}) {
    low = glm::min(low, point - reach_m);
    high = glm::max(high, point + reach_m);
  }
  CellBounds& include(const Mesh& mesh) {
    for (const Vertex& vertex : mesh.vertices) include(vertex.position);
    return *this;
  }
  [[nodiscard]] glm::vec3 middle() const { return (low + high) / 2.0F; }
};

/// They hold a part of the far land however far it rises.
[[nodiscard]] inline CellBounds risen_bounds(const Part& part) {
  CellBounds bounds = CellBounds().include(*part.mesh);
  if (part.material.rises) bounds.high.y += Rising::most_m;
  return bounds;
}

enum class Detail : std::uint8_t {
  near,    ///< The very triangles that cars drive on, and every tuft. Out to about 100 m.
  middle,  ///< Out to about 300 m.
  far,     ///< Out to `StageLook::cell_reach_m`.
};

/// Everything drawn in one cell. Positions are measured from `origin`.
struct CellLook {
  glm::vec3 origin{};
  Model land;
  Model shadows;  ///< Ready-made, and laid on the land while the sun shines.
  std::vector<PropGroup> props;

  void place(const std::shared_ptr<const Prop>& prop, const Placement& placement) {
    auto group = std::ranges::find(props, prop, &PropGroup::prop);
    if (group == props.end()) group = props.insert(group, {prop, {}});
    group->placements.push_back(placement);
  }
};

/// Scenery that can be knocked over, and so is in no cell. It stands in the world's own space.
struct MovableProp {
  std::uint32_t obstacle = 0;  ///< In `Stage::obstacles`.
  std::shared_ptr<const Prop> prop;
  Placement placement;
};

/// One lamp of the start gantry.
struct StartLamp {
  glm::vec3 position{};
  glm::vec3 facing{};
  float radius_m = 0;
  /// A red lamp is lit from this many seconds before the go until the go. 0: green, lit after it.
  int lit_from_s = 0;
};

/// Models that stand round the camera in place of our own sky, and take the hour's colours.
struct PaintedSky {
  Model dome, backdrop;
  std::array<Model, 3> clouds;  ///< From light to heavy.
};

/// What there is to see of a stage, apart from its cells.
struct Surroundings {
  /// Land out to the horizon, in the world's own space, drawn where the cells end.
  Model far_land;
  Model far_woods;  ///< Pictures of trees on it, which only serve from afar and from the ground.
  Model overview;   ///< What a map shows of a stage that has no far land.

  Sky sky;
  PaintedSky painted;
  /// The heading of the sun at noon.
  float noon_heading_rad = 0;

  std::vector<MovableProp> movables;
  std::vector<StartLamp> start_lamps;
  std::vector<SetPiece> set_pieces;
  std::vector<SightWall> sight_walls;
  std::vector<glm::vec3> street_lamps;  ///< They glow after dark.
};

/// A stage's looks, made a cell at a time as the camera comes near.
class StageLook {
 public:
  virtual ~StageLook() = default;

  [[nodiscard]] virtual const Surroundings& surroundings() const = 0;
  [[nodiscard]] virtual std::span<const CellBounds> cells() const = 0;
  /// Cells further from the camera than this are not drawn.
  [[nodiscard]] virtual float cell_reach_m() const = 0;
  /// The result depends on the arguments alone, so it can be cached, dropped and made again.
  /// Several threads may call it at once.
  [[nodiscard]] virtual CellLook build(std::size_t cell, Detail detail) const = 0;
};

}  // namespace hairpin
