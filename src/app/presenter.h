#pragma once

#include <map>

#include "content/car/car.h"
#include "game/race_source.h"
#include "gfx/quality.h"
#include "scene/scene.h"
#include "ui/settings.h"

namespace hairpin::app {

/// Turns a race source into pictures, with a camera for each view. It keeps a stage's scenery for
/// as long as one race source follows another on it.
class Presenter {
 public:
  static constexpr int all_cells = std::numeric_limits<int>::max();

  explicit Presenter(gfx::Quality quality) : quality_(quality) {}
  [[nodiscard]] gfx::Quality quality() const { return quality_; }
  void set_quality(gfx::Quality quality);
  /// Call when a car's file has changed. The next race source has its new looks.
  void forget_cars() { garage_.clear(); }

  /// Borrows the race source. There is a view for each of the first `views` cars.
  void show(game::RaceSource& source, std::shared_ptr<const content::Stage> stage,
            std::span<const content::Car> cars, int views = 1, const content::Car* ghost = nullptr);
  /// Gives a view to another car.
  void watch(int view, int car, view::CameraKind kind);
  /// Call after the race source has jumped.
  void cut();
  /// Call after each step.
  void follow();

  /// Builds at most `max_cells` of the scenery, and returns the share of it that is ready.
  float prepare(int max_cells);
  /// Fills the first of `lists`, one for each view.
  void compose(glm::ivec2 size, ui::SplitLayout layout, std::span<gfx::DrawList> lists);

  [[nodiscard]] std::size_t views() const { return views_.size(); }
  [[nodiscard]] scene::CameraRig& camera(int view) { return *views_[view].rig; }
  /// Keeps the car in the middle of what a menu leaves free, until the next race source.
  bool beside_menu = false;
  /// How much of the right side and of the bottom the menu's card then takes.
  glm::vec2 card_units{};
  /// Takes the place of the cameras until the next race source. It is told how wide the free part
  /// is.
  std::function<gfx::Camera(const gfx::Viewport&, float free_units)> fixed_camera;

 private:
  struct View {
    int car = 0;
    std::optional<scene::CameraRig> rig;
    gfx::Viewport viewport{0, 0, 16, 9};
  };
  /// With a `team`, it is repainted.
  [[nodiscard]] std::shared_ptr<const content::CarVisuals> visuals_of(
      const content::Car& car, std::optional<std::size_t> team = {});
  [[nodiscard]] gfx::Camera camera_of(const View& view, const view::RaceView& race,
                                      float fraction) const;

  gfx::Quality quality_;
  std::map<std::pair<std::string, std::optional<std::size_t>>,
           std::shared_ptr<const content::CarVisuals>>
      garage_;
  game::RaceSource* source_ = nullptr;
  std::shared_ptr<const content::Stage> stage_;
  std::vector<std::shared_ptr<const content::CarVisuals>> visuals_;
  std::shared_ptr<const content::CarVisuals> ghost_;
  std::optional<scene::Scene> scene_;
  std::vector<View> views_;
};

}  // namespace hairpin::app
