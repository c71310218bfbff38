#include "app/presenter.h"

#include "ui/menu/layout.h"
#include "ui/painter.h"

namespace hairpin {

void Presenter::set_quality(Quality quality) {
  if (std::exchange(quality_, quality) != quality && scene_)
    scene_.emplace(*stage_, looks_, quality).set_cars(looks_, ghost_);
}

std::shared_ptr<const CarLook> Presenter::look_of(const Car& car) {
  if (!garage_.contains(car.id)) garage_[car.id] = car.make_look();
  return garage_[car.id];
}

void Presenter::show(Feed& feed, std::shared_ptr<const Stage> stage, std::span<const Car> cars,
                     int views, const Car* ghost) {
  looks_.resize(cars.size());
  std::ranges::transform(cars, looks_.begin(), [this](const Car& car) { return look_of(car); });
  ghost_ = ghost == nullptr ? nullptr : look_of(*ghost);
  if (stage != stage_ || !scene_) scene_.emplace(*stage, std::span(looks_).first(0), quality_);
  stage_ = std::move(stage);
  feed_ = &feed;
  scene_->set_cars(looks_, ghost_);
  // Each is some megabytes, and a long evening would gather them all.
  constexpr std::size_t most_kept_looks = 10;
  if (garage_.size() > most_kept_looks)
    std::erase_if(garage_, [](const auto& kept) { return kept.second.use_count() == 1; });
  fixed_camera = {};
  beside_menu = false;
  views_ = std::vector<View>(views);
  for (int view = 0; view < views; ++view) watch(view, view, CameraKind::chase);
}

void Presenter::watch(int view, int car, CameraKind kind) {
  views_[view].car = car;
  CameraRig& rig = views_[view].rig.emplace(*stage_, looks_[car]->eye, kind);
  rig.bonnet_eye = looks_[car]->bonnet_eye;
  rig.bumper_eye = looks_[car]->bumper_eye;
  rig.snap_to(feed_->view().cars[car]);
}

void Presenter::cut() {
  scene_->reset();
  scene_->advance(feed_->view());
  for (View& view : views_) view.rig->snap_to(feed_->view().cars[view.car]);
}

void Presenter::follow() {
  scene_->advance(feed_->view());
  for (View& view : views_) view.rig->advance(feed_->view().cars[view.car]);
}

Camera Presenter::camera_of(const View& view, const RaceView& race, float share) const {
  constexpr float above_middle_units = 45;
  const Viewport& port = view.viewport;
  Camera camera = fixed_camera ? fixed_camera(port)
                               : view.rig->camera(race.cars[view.car], share, port.aspect());
  const float sense = feed_->setup().cheats.has(Cheat::mirror) ? -1 : 1;
  // The stand is as wide as all that the column leaves, so it cannot make way for a card.
  const float aside_units = (Layout::column_width - (fixed_camera ? 0 : card_units)) / 2;
  if (beside_menu)
    camera.shift =
        glm::vec2(sense * aside_units, above_middle_units) * 2.0F / Painter::size_of(port);
  return camera;
}

float Presenter::prepare(int max_cells) {
  float ready = 1;
  for (const View& view : views_)
    ready = std::min(ready, scene_->prepare(camera_of(view, feed_->view(), 1), max_cells));
  return ready;
}

void Presenter::compose(glm::ivec2 size, SplitLayout layout, std::span<DrawList> lists) {
  const RaceView& race = feed_->view_now();
  const int count = static_cast<int>(views_.size());
  const int divided = layout == SplitLayout::stacked ? 1 : 0;
  for (int index = 0; index < count; ++index) {
    glm::ivec2 low(0);
    glm::ivec2 high = size;
    low[divided] = size[divided] * index / count;
    high[divided] = size[divided] * (index + 1) / count;
    View& view = views_[index];
    view.viewport = {low.x, low.y, high.x - low.x, high.y - low.y};
    scene_->draw(
        race, feed_->share(),
        {index, view.car, view.rig->kind(), camera_of(view, race, feed_->share()), view.viewport},
        lists[index]);
    lists[index].camera.mirrored = feed_->setup().cheats.has(Cheat::mirror);
  }
}

}  // namespace hairpin
