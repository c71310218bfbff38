#pragma once

#include <memory>
#include <span>

#include "content/car_look.h"
#include "draw/draw_list.h"
#include "draw/quality.h"
#include "scene/cameras.h"
#include "view/race_view.h"

namespace hairpin {

/// One viewer of the scene: a player's part of the screen.
struct Viewer {
  int index = 0;  ///< Tells the views of a split screen apart.
  int car = 0;    ///< Whose progress sets the hour and the weather.
  CameraKind kind = CameraKind::chase;
  Camera camera;
  Viewport viewport;
};

/// Turns views of a race into draw lists. It only decorates: nothing here reaches the simulation.
class Scene {
 public:
  /// Borrows the stage. `cars` are in the race's order.
  Scene(const Stage& stage, std::span<const std::shared_ptr<const CarLook>> cars, Quality quality);
  ~Scene();

  /// Has other cars take the stage, and one more to show a ghost with, if there is one.
  void set_cars(std::span<const std::shared_ptr<const CarLook>> cars,
                const std::shared_ptr<const CarLook>& ghost = {});

  /// Moves dust, marks and the like on by one step, and presents its events.
  void advance(const RaceView& race);

  /// Forgets all that the cars have done, for a restart.
  void reset();

  /// Builds at most `max_cells` of the cells that `camera` needs, the most urgent first. Returns
  /// the share of them that is ready: the picture is complete at 1.
  float prepare(const Camera& camera, int max_cells);

  /// Fills `list` with the world at `race`, which lies `share` of the way through the last step.
  void draw(const RaceView& race, float share, const Viewer& viewer, DrawList& list);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace hairpin
