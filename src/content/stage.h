#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "content/conditions.h"
#include "content/country.h"
#include "content/ground.h"
#include "content/obstacle.h"
#include "content/road_plan.h"
#include "content/sound_bank.h"
#include "content/wall.h"

namespace hairpin {

class StageLook;

/// Rivals' splits in centiseconds since the go: one list for each run.
using RivalRuns = std::vector<std::vector<int>>;

struct TracksideCamera {
  /// How a stage's own author set it up.
  struct Mount {
    Fixed range_m, far_zoom, near_zoom;  ///< The zooms are with the car at that range, and at none.
    Fixed shake_m;                       ///< It shakes while the car is nearer.
    bool dolly = false;  ///< It runs to as far beyond its anchor as it is before it.
  };
  Vec3 position;
  Vec3 anchor;  ///< Of those that see the car, the one whose anchor is nearest is in use.
  std::optional<Mount> mount;  ///< None: it keeps the car at one size.
};

/// The engine's one description of a stage. Nothing that reads it knows where it came from.
struct Stage {
  std::string id;
  std::string name;
  Country country;
  Conditions conditions;         ///< Its own hours, in clear weather.
  Tyre tyre = Tyre::dry_gravel;  ///< The usual choice here.

  // The drivable part.
  Route route;
  Ground ground;
  std::vector<Wall> walls;
  std::vector<Obstacle> obstacles;
  CellIndex wall_index;
  CellIndex obstacle_index;
  std::vector<std::uint32_t> movables;  ///< The obstacles that can be knocked over, in order.

  /// What a generated stage was built from. A replay keeps it, to be shown on its own road.
  std::shared_ptr<const RoadPlan> plan;

  // What a stage may bring of its own.
  std::vector<Fixed> racing_line_m;                    ///< To the right of each point of the route.
  std::array<std::array<RivalRuns, 2>, 3> rival_runs;  ///< By difficulty; dry, then wet.
  std::function<std::shared_ptr<const SoundPack>()> sounds;
  MusicFile music;  ///< To race to.

  std::vector<TracksideCamera> cameras;
  /// Ways for the camera to come in before the start: places in the car's space, `key_interval_s`
  /// apart.
  std::vector<std::vector<Vec3>> intros;
  std::string region;  ///< Where it is said to be, if that is not its country.
  /// Starts on the looks, which a headless run never asks for. The result may borrow this stage.
  std::function<std::unique_ptr<StageLook>(const Stage&)> make_look;

  /// Call once the walls and obstacles are all there.
  void build_indexes();
  /// Of everything that can change a run.
  [[nodiscard]] std::uint64_t drive_hash() const;
};

}  // namespace hairpin
