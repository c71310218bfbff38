#include "app/presenter.h"

#include <algorithm>
#include <cstddef>

namespace hairpin {
namespace {

std::vector<std::shared_ptr<const CarLook>> looks_of(const std::vector<Car>& cars) {
  std::vector<std::shared_ptr<const CarLook>> looks(cars.size());
  std::ranges::transform(cars, looks.begin(), [](const Car& car) { return car.make_look(); });
  return looks;
}

}  // namespace

Presenter::Presenter(Meeting& meeting, const Options& options, Quality quality)
    : race_(meeting.race),
      shows_hud_(!options.no_hud),
      mirrored_(options.mirror),
      looks_(looks_of(meeting.cars)),
      scene_(meeting.stage, looks_, quality),
      soundtrack_(meeting, options),
      lists_(options.players),
      aspect_(static_cast<float>(options.width * options.players) / options.height) {
  for (int player = 0; player < options.players; ++player) {
    CameraRig& rig = rigs_.emplace_back(meeting.stage, looks_[player]->eye,
                                        options.camera.value_or(CameraKind::chase));
    rig.chase_m = {options.chase_distance_m.value_or(rig.chase_m.x),
                   options.chase_height_m.value_or(rig.chase_m.y)};
    rig.snap_to(race_.view().cars[player]);
  }
}

void Presenter::begin() {
  scene_.reset();
  soundtrack_.begin();
  for (std::size_t player = 0; player < rigs_.size(); ++player)
    rigs_[player].snap_to(race_.view().cars[player]);
}

void Presenter::follow() {
  scene_.advance(race_.view());
  for (std::size_t player = 0; player < rigs_.size(); ++player)
    rigs_[player].advance(race_.view().cars[player]);
  soundtrack_.follow(rigs_.front(),
                     [this](std::size_t split, int steps) { return hud_.is_ahead(split, steps); });
}

float Presenter::prepare(int max_cells) {
  float ready = 1;
  for (std::size_t player = 0; player < rigs_.size(); ++player) {
    ready = std::min(
        ready,
        scene_.prepare(rigs_[player].camera(race_.view().cars[player], 1, aspect_), max_cells));
  }
  return ready;
}

std::span<const DrawList> Presenter::compose(int width, int height) {
  const RaceView& view = race_.view_now();
  const int players = static_cast<int>(rigs_.size());
  for (int player = 0; player < players; ++player) {
    const Viewport viewport{0, height * player / players, width,
                            height * (player + 1) / players - height * player / players};
    const CameraRig& rig = rigs_[player];
    aspect_ = viewport.aspect();
    hud_.shows_gauges = rig.kind() != CameraKind::cockpit;
    scene_.draw(view, race_.share(),
                {player, player, rig.kind(), rig.camera(view.cars[player], race_.share(), aspect_),
                 viewport},
                lists_[player]);
    lists_[player].camera.mirrored = mirrored_;
    if (shows_hud_)
      hud_.draw(race_, player, view.cars[player],
                players == 1 ? soundtrack_.called() : std::span<const PaceNote>(), lists_[player]);
  }
  return lists_;
}

std::span<const DrawList> Presenter::compose_loading(float share, int width, int height) {
  lists_.front() = {.viewport = {0, 0, width, height}};
  hud_.draw_loading(race_.stage(), share, lists_.front());
  return std::span(lists_).first(1);
}

}  // namespace hairpin
