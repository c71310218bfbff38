#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/car/car_setup.h"
#include "content/country.h"
#include "content/sound_bank.h"
#include "content/stage/conditions.h"
#include "content/stage/gate.h"
#include "content/stage/ground.h"
#include "content/stage/obstacle.h"
#include "content/stage/road_plan.h"
#include "content/stage/wall.h"
#include "content/stage/weather_key.h"

namespace hairpin::content {

class StageVisuals;
struct Presentation;

/// Rivals' split times in centiseconds since the start, with one list for each run.
using RivalRuns = std::vector<std::vector<int>>;

struct TracksideCamera {
  /// The settings that the stage's author gave the camera.
  struct Mount {
    /// The zooms apply when the car is at `range_m` and at zero distance.
    Fixed range_m, far_zoom, near_zoom;
    Fixed shake_m;  ///< The camera shakes while the car is nearer than this.
    /// The camera travels past its anchor, to the same distance on the other side.
    bool dolly = false;
  };
  Vec3 position;
  Vec3 anchor;  ///< Of the cameras that see the car, the one with the nearest anchor is used.
  std::optional<Mount> mount;  ///< Without it, the camera zooms to keep the car at one size.
};

/// The place along the route at which the picture cuts to a trackside camera.
struct CameraSwitch {
  Fixed at_m;
  std::size_t camera = 0;  ///< An index into `Stage::cameras`.
};

/// The engine's one description of a stage. Nothing that reads it knows where it came from.
struct Stage {
  std::string id;
  std::string name;
  std::string character;  ///< One sentence on what the stage is like, for its briefing.
  Country country;
  Conditions conditions;         ///< The stage's default hours, in clear weather.
  Tyre tyre = Tyre::dry_gravel;  ///< The default tyre for this stage.

  // These are the drivable part.
  Route route;
  Ground ground;
  std::vector<Wall> walls;
  std::vector<Obstacle> obstacles;
  FineCellIndex wall_index;
  FineCellIndex obstacle_index;
  /// The sorted indices of the obstacles that can be knocked over.
  std::vector<std::uint32_t> movables;
  /// A skill test has a gate for each of the route's splits, which is timed there.
  std::vector<Gate> gates;

  /// The plan that a generated stage was built from. A replay stores it, so that it can always be
  /// shown on the road where it was driven.
  std::shared_ptr<const RoadPlan> plan;

  // These are optional data that a stage's source may supply.
  std::vector<Fixed> racing_line_m;  ///< The offset to the right of each route point.
  /// Computer drivers keep close to that line. Otherwise it only shows them where the road is
  /// clear.
  bool keeps_racing_line = false;
  std::vector<WeatherKey> weather_keys;       ///< They are sorted by distance.
  std::vector<CameraSwitch> camera_switches;  ///< They are sorted by distance.
  /// They are indexed by difficulty, then dry or wet.
  std::array<std::array<RivalRuns, 2>, 3> rival_runs;
  std::function<std::shared_ptr<const SoundPack>()> sounds;
  /// For each of the ground's triangles, the key of its set in `RecordedTyres`.
  std::vector<std::uint8_t> tyre_sound_sets;
  MusicFile music;  ///< The music that plays during a race.
  std::function<std::shared_ptr<const Presentation>()> presentation;
  std::optional<DefaultSetup> setup;
  /// The distances at which each tunnel begins and ends. No rain or snow falls between them.
  std::vector<std::pair<Fixed, Fixed>> tunnels_m;
  std::vector<Vec3> spectators;  ///< They are heard from these places.
  int buildings = 0;
  bool opening_flight = false;  ///< The camera flies along the road to the car before the start.

  std::vector<TracksideCamera> cameras;
  /// Camera paths for the fly-in before the start. Each is a list of positions in the car's space,
  /// `key_interval_s` apart.
  std::vector<std::vector<Vec3>> intros;
  std::string region;                ///< The location to display, if it is not the country's name.
  std::vector<std::string> credits;  ///< The sources of a real place's data.
  /// Creates the render data, which a headless run never needs. The result may refer to this stage.
  std::function<std::unique_ptr<StageVisuals>(const Stage&)> make_visuals;

  /// Call this after all walls and obstacles have been added.
  void build_indexes();
  /// Returns a hash of everything that can affect a run.
  [[nodiscard]] std::uint64_t drive_hash() const;
};

}  // namespace hairpin::content
