#include "app/presenter.h"

#include "render/renderer.h"
#include "ui/hud/split_screen.h"
#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin::app {

void Presenter::set_quality(gfx::Quality quality) {
  if (std::exchange(quality_, quality) == quality || !scene_) return;
  scene_.emplace(*stage_, visuals_, render::scene_settings_for(quality)).set_ghosts(ghosts_);
}

std::shared_ptr<const content::CarVisuals> Presenter::visuals_of(const content::Car& car,
                                                                 std::optional<std::size_t> team) {
  std::shared_ptr<const content::CarVisuals>& visuals = visuals_cache_[{car.id, team}];
  if (!visuals) visuals = team ? car.make_repainted_visuals(*team) : car.make_visuals();
  return visuals;
}

void Presenter::show(game::RaceSource& source, std::shared_ptr<const content::Stage> stage,
                     std::span<const content::Car> cars, int views) {
  visuals_.clear();
  std::size_t teams = 0;
  for (const content::Car& car : cars) {
    const bool is_twin = &*std::ranges::find(cars, car.id, &content::Car::id) != &car;
    visuals_.push_back(is_twin && car.make_repainted_visuals ? visuals_of(car, teams++)
                                                             : visuals_of(car));
  }
  ghosts_.clear();
  if (stage != stage_ || !scene_)
    scene_.emplace(*stage, std::span(visuals_).first(0), render::scene_settings_for(quality_));
  stage_ = std::move(stage);
  source_ = &source;
  scene_->set_cars(visuals_);
  // Each car's visuals take some megabytes, so unused ones are evicted.
  constexpr std::size_t max_cached_visuals = 10;
  if (visuals_cache_.size() > max_cached_visuals)
    std::erase_if(visuals_cache_, [](const auto& kept) { return kept.second.use_count() == 1; });
  fixed_camera = {};
  photo_.reset();
  beside_menu = false;
  has_column = true;
  views_ = std::vector<View>(views);
  for (int view = 0; view < views; ++view) watch(view, view, view::CameraKind::chase);
}

void Presenter::show_ghosts(std::span<const content::Car> cars) {
  ghosts_.clear();
  for (const content::Car& car : cars) ghosts_.push_back(visuals_of(car));
  scene_->set_ghosts(ghosts_);
}

void Presenter::watch(int view, int car, view::CameraKind kind) {
  views_[view].car = car;
  scene::CameraRig& rig = views_[view].rig.emplace(*stage_, visuals_[car]->eye, kind);
  rig.bonnet_eye = visuals_[car]->bonnet_eye;
  rig.bumper_eye = visuals_[car]->bumper_eye;
  rig.snap_to(source_->view().cars[car]);
}

void Presenter::fit_cockpits(const ui::Settings& settings, const input::PlayerInput& input) {
  for (std::size_t player = 0; player < views_.size(); ++player) {
    std::optional<float> lock_to_lock_deg = input.wheel_lock_to_lock_deg(player);
    if (!lock_to_lock_deg && source_->setup().handling() == content::Handling::simulation)
      lock_to_lock_deg = settings.lock_to_lock_deg;
    views_[player].rig->cockpit = {
        static_cast<float>(settings.cockpit_fov_deg),
        glm::vec3(0, settings.seat_up_cm, -settings.seat_forward_cm) / 100.0F,
        settings.cockpit_wheel, lock_to_lock_deg};
  }
}

void Presenter::cut() {
  scene_->reset();
  scene_->advance(source_->view());
  for (View& view : views_) view.rig->snap_to(source_->view().cars[view.car]);
}

void Presenter::follow() {
  scene_->advance(source_->view());
  follow_with_cameras();
}

void Presenter::follow_with_cameras() {
  for (View& view : views_)
    view.rig->advance(source_->view().cars[view.car], source_->view().time_step);
}

std::vector<const scene::CameraRig*> Presenter::later_cameras() const {
  std::vector<const scene::CameraRig*> rigs;
  rigs.reserve(views_.size() - 1);
  for (const View& view : std::span(views_).subspan(1)) rigs.push_back(&*view.rig);
  return rigs;
}

void Presenter::show_photo(const std::optional<Photo>& photo) {
  photo_ = photo;
  scene_->relight(photo ? photographed_race() : source_->view());
}

view::RaceView Presenter::photographed_race() const {
  view::RaceView race = source_->view_now();
  if (photo_->hour) race.conditions.start_hour = race.conditions.finish_hour = *photo_->hour;
  race.ghosts.clear();
  if (photo_->lens.shutter_s > 0) return race;
  // A wheel is drawn blurred by its speed, which an instant shutter would not show.
  for (view::CarView& car : race.cars) {
    for (view::WheelView& wheel : car.wheels) wheel.speed_m_per_s = 0;
  }
  return race;
}

gfx::Camera Presenter::camera_of(const View& view, const view::RaceView& race,
                                 float fraction) const {
  constexpr float min_lift_units = 45, min_free_units = 300;
  const gfx::Viewport& port = view.viewport;
  const glm::vec2 units = ui::Painter::size_of(port);
  const float column_units = has_column ? ui::Layout::column_width : 0;
  // In a narrow window, it is better for a tall card to cover the car than for the menu column to.
  const float free_units = touch_room
                               ? touch_room->size.x
                               : std::max(units.x - column_units - card_units.x, min_free_units);
  gfx::Camera camera = fixed_camera
                           ? fixed_camera(port, free_units)
                           : view.rig->camera(race.cars[view.car], fraction, port.aspect());
  if (!beside_menu) return camera;
  // The showroom's camera already allows for a card. A chase camera has the car low in its picture.
  const bool centres_car = view::is_by_the_road(view.rig->kind()) ||
                           view.rig->kind() == view::CameraKind::helicopter ||
                           view.rig->kind() == view::CameraKind::front;
  const float lift_units = fixed_camera ? 0 : card_units.y * (centres_car ? 0.5F : 0.72F);
  const float mirror_sign = source_->setup().cheats.has(content::Cheat::mirror) ? -1 : 1;
  camera.shift = glm::vec2(mirror_sign * (column_units + (free_units - units.x) / 2),
                           std::max(lift_units, min_lift_units)) *
                 2.0F / units;
  if (touch_room) {
    const glm::vec2 covered(0, std::min(card_units.y, touch_room->size.y / 2));
    const glm::vec2 middle = touch_room->low + (touch_room->size - covered) / 2.0F;
    camera.shift = (2.0F * middle / units - 1.0F) * glm::vec2(mirror_sign, -1);
  }
  return camera;
}

float Presenter::prepare(int max_cells) {
  if (photo_) return scene_->prepare(photo_->camera, max_cells);
  float ready = 1;
  for (const View& view : views_)
    ready = std::min(ready, scene_->prepare(camera_of(view, source_->view(), 1), max_cells));
  return ready;
}

void Presenter::compose(glm::ivec2 size, ui::SplitLayout layout, std::span<gfx::DrawList> lists) {
  const bool is_mirrored = source_->setup().cheats.has(content::Cheat::mirror);
  if (photo_) {
    // This kind of camera moves with the car, and hides neither foliage nor other cars.
    scene_->draw(photographed_race(), source_->fraction(),
                 {0, photo_->car, view::CameraKind::wheel, photo_->camera, {0, 0, size.x, size.y}},
                 lists.front());
    lists.front().camera.mirrored = is_mirrored;
    lists.front().lens = photo_->lens;
    return;
  }
  const view::RaceView& race = source_->view_now();
  const int count = static_cast<int>(views_.size());
  for (int index = 0; index < count; ++index) {
    View& view = views_[index];
    view.viewport = ui::split_viewport(size, count, layout, index);
    scene_->draw(race, source_->fraction(),
                 {index, view.car, view.rig->kind(), camera_of(view, race, source_->fraction()),
                  view.viewport, view.rig->cockpit},
                 lists[index]);
    lists[index].camera.mirrored = is_mirrored;
    view.drawn_from = lists[index].camera;
  }
}

}  // namespace hairpin::app
