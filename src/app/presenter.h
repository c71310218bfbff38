#pragma once

#include <map>

#include "content/car/car.h"
#include "game/race_source.h"
#include "gfx/quality.h"
#include "input/player_input.h"
#include "scene/scene.h"
#include "ui/menu/layout.h"
#include "ui/settings.h"

namespace hairpin::app {

/// Turns a race source into draw lists, with a camera for each view. It keeps a stage's scenery
/// while successive race sources use that stage.
class Presenter {
 public:
  static constexpr int all_cells = std::numeric_limits<int>::max();

  explicit Presenter(gfx::Quality quality) : quality_(quality) {}
  [[nodiscard]] gfx::Quality quality() const { return quality_; }
  void set_quality(gfx::Quality quality);
  /// Call when a car's file has changed. The next race source then gets its new visuals.
  void forget_cars() { visuals_cache_.clear(); }

  /// Borrows the race source. There is a view for each of the first `views` cars.
  void show(game::RaceSource& source, std::shared_ptr<const content::Stage> stage,
            std::span<const content::Car> cars, int views = 1);
  /// Gives a car to each of the race source's ghosts, until the next `show`.
  void show_ghosts(std::span<const content::Car> cars);
  /// Makes a view follow another car.
  void watch(int view, int car, view::CameraKind kind);
  /// Gives each view its seat, its field of view and its steering wheel. Call it before `compose`.
  void fit_cockpits(const ui::Settings& settings, const input::PlayerInput& input);
  /// Call after the race source has jumped.
  void cut();
  /// Call after each step.
  void follow();
  // While the race runs backwards, call the first after each step and the second once a frame.
  void follow_with_cameras();
  void rewind_scene() { scene_->rewind(source_->view()); }

  /// The photo mode's one view of a race that stands still.
  struct Photo {
    int car = 0;
    gfx::Camera camera;
    gfx::Lens lens;
    std::optional<Fixed> hour;  ///< It replaces the race's own.
  };
  /// Replaces all the views, until it is called with nothing or `show` is called.
  void show_photo(const std::optional<Photo>& photo);

  /// Builds at most `max_cells` of the scenery, and returns the fraction of it that is ready.
  float prepare(int max_cells);
  /// Fills one of `lists` for each view, from the first.
  void compose(glm::ivec2 size, ui::SplitLayout layout, std::span<gfx::DrawList> lists);

  [[nodiscard]] std::size_t views() const { return photo_ ? 1 : views_.size(); }
  [[nodiscard]] game::RaceSource& source() const { return *source_; }
  [[nodiscard]] int watched_car(int view) const { return views_[view].car; }
  /// Returns the cameras of every view but the first.
  [[nodiscard]] std::vector<const scene::CameraRig*> later_cameras() const;
  [[nodiscard]] scene::CameraRig& camera(int view) { return *views_[view].rig; }
  /// Returns the camera from which a view was last composed.
  [[nodiscard]] const gfx::Camera& drawn_from(int view) const { return views_[view].drawn_from; }
  /// Centres the car in the area that a menu leaves free. `show` resets it.
  bool beside_menu = false;
  bool has_column = true;  ///< Whether that menu has its column at the left. `show` resets it.
  /// The width and height that the menu's card covers, at the right and the bottom.
  glm::vec2 card_units{};
  std::optional<ui::Box> touch_room;  ///< What a touch screen's menu leaves, before its card.
  /// Overrides the cameras until the next `show`. It is given the width of the free area.
  std::function<gfx::Camera(const gfx::Viewport&, float free_units)> fixed_camera;

 private:
  struct View {
    int car = 0;
    std::optional<scene::CameraRig> rig;
    gfx::Viewport viewport{0, 0, 16, 9};
    gfx::Camera drawn_from;
  };
  /// With a `team`, the car is repainted in that team's livery.
  [[nodiscard]] std::shared_ptr<const content::CarVisuals> visuals_of(
      const content::Car& car, std::optional<std::size_t> team = {});
  [[nodiscard]] gfx::Camera camera_of(const View& view, const view::RaceView& race,
                                      float fraction) const;
  /// Returns the race at the photo's hour.
  [[nodiscard]] view::RaceView photographed_race() const;

  gfx::Quality quality_;
  std::map<std::pair<std::string, std::optional<std::size_t>>,
           std::shared_ptr<const content::CarVisuals>>
      visuals_cache_;
  game::RaceSource* source_ = nullptr;
  std::shared_ptr<const content::Stage> stage_;
  std::vector<std::shared_ptr<const content::CarVisuals>> visuals_;
  std::vector<std::shared_ptr<const content::CarVisuals>> ghosts_;
  std::optional<scene::Scene> scene_;
  std::vector<View> views_;
  std::optional<Photo> photo_;
};

}  // namespace hairpin::app
