#pragma once

#include <memory>
#include <span>

#include "content/visuals/car_visuals.h"
#include "gfx/draw_list.h"
#include "gfx/scene_settings.h"
#include "scene/cameras/camera_rig.h"
#include "view/race_view.h"

namespace hairpin::scene {

/// One view of the scene, such as a player's half of a split screen.
struct Viewer {
  int index = 0;  ///< Identifies the view, whose shadow map is kept between frames.
  int car = 0;    ///< This car's progress sets the time of day and the weather.
  view::CameraKind kind = view::CameraKind::chase;
  gfx::Camera camera;
  gfx::Viewport viewport;
  CockpitOptions cockpit;
};

/// Turns the state of a race into draw lists. Nothing here affects the simulation.
class Scene {
 public:
  /// Borrows the stage. `cars` are in the race's order.
  Scene(const content::Stage& stage,
        std::span<const std::shared_ptr<const content::CarVisuals>> cars,
        const gfx::SceneSettings& settings);
  ~Scene();

  /// Replaces the cars, and removes the ghosts.
  void set_cars(std::span<const std::shared_ptr<const content::CarVisuals>> cars);
  /// Gives a model to each of the race view's ghosts.
  void set_ghosts(std::span<const std::shared_ptr<const content::CarVisuals>> ghosts);

  /// Call it after each step. It advances particles, skid marks and animations when a tick is due.
  void advance(const view::RaceView& race);

  /// Clears all dents, marks and debris, for a restart.
  void reset();
  /// Call it in place of `advance` after the race has gone back in time.
  void rewind(const view::RaceView& race);
  /// Switches the lamps of a still race's cars to suit its hour.
  void relight(const view::RaceView& race);

  /// Builds at most `max_cells` of the cells that `camera` needs, nearest first. Returns the
  /// fraction of them that is ready, which is 1 when the view is complete.
  float prepare(const gfx::Camera& camera, int max_cells);

  /// Fills `list` with one view of `race`, which is interpolated by `fraction` through the last
  /// step.
  void draw(const view::RaceView& race, float fraction, const Viewer& viewer, gfx::DrawList& list);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace hairpin::scene
