#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "content/prop.h"
#include "content/sky.h"

namespace hairpin {

/// A box that holds everything drawn in one cell of a stage.
struct CellBounds {
  glm::vec3 low{}, high{};
};

enum class Detail : std::uint8_t {
  near,    ///< The very triangles that cars drive on, and every tuft. Out to about 100 m.
  middle,  ///< Out to about 300 m.
  far,     ///< Out to `StageLook::cell_reach_m`.
};

/// Everything drawn in one cell. Positions are measured from `origin`.
struct CellLook {
  glm::vec3 origin{};
  Model land;
  std::vector<PropGroup> props;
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

/// What there is to see of a stage, apart from its cells.
struct Surroundings {
  /// Land out to the horizon, in the world's own space, drawn where the cells end.
  Model far_land;
  /// A painted sky that travels with the camera. Empty: the scene draws its own.
  Model backdrop;
  SkyTable sky;
  /// The heading of the sun at noon, and its height then.
  float noon_heading_rad = 0;
  float noon_elevation_rad = 0.9F;
  std::vector<MovableProp> movables;
  std::vector<StartLamp> start_lamps;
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
  [[nodiscard]] virtual CellLook build(std::size_t cell, Detail detail) const = 0;
};

}  // namespace hairpin
