#include "app/screens/online_driving.h"

#include <algorithm>
#include <utility>

#include "ui/hud/hud.h"
#include "ui/pages/pages.h"
#include "ui/palette.h"

namespace hairpin {

OnlineDriving::OnlineDriving(const Theatre& theatre, std::shared_ptr<OnlineRace> race)
    : theatre_(theatre),
      race_(std::move(race)),
      camera_(theatre.front.profile().camera),
      watched_(race_->own_car()) {
  const Profile profile = theatre.front.profile();
  const Venue& venue = race_->venue();
  theatre.presenter.show(*race_, venue.stage, venue.cars);
  theatre.presenter.watch(0, watched_, camera_);
  theatre.presenter.camera(0).chase_m =
      glm::vec2(profile.chase_distance_cm, profile.chase_height_cm) / 100.0F;
  theatre.presenter.cut();
  theatre.soundtrack.begin(*race_, venue.cars, true, watched_);
  theatre.front.input.forget_presses();
}

std::vector<Timing> OnlineDriving::opposition() const {
  std::vector<Timing> timings;
  for (std::size_t car = 0; car < race_->shared().cars(); ++car) {
    if (std::cmp_not_equal(car, watched_) && !race_->shared().retired()[car])
      timings.push_back(timing_of(race_->setup().entries[car].driver,
                                  race_->shared().car(car).progress.split_steps));
  }
  return timings;
}

void OnlineDriving::obey(const Frame& frame) {
  Front& front = theatre_.front;
  if (frame.in_menus) {
    front.input.forget_presses();
    return;
  }
  if (front.input.pressed(0, Action::camera)) camera_ = next_driving_camera(camera_);
  const bool has_news = race_->has_stopped() && !std::exchange(told_of_finish_, true);
  if (has_news || front.input.pressed(0, Action::pause) || frame.devices.pressed(Key::escape) ||
      frame.devices.pointer.right_clicked)
    open_online_pause(front);
}

/// Once the player has stopped, it follows the leader of those who are still racing.
void OnlineDriving::aim_camera() {
  const std::vector<CarView>& cars = race_->view().cars;
  // The car of a player who has gone stands where it was, and never finishes.
  const int now = race_->view().step;
  for (std::size_t car = 0; car < cars.size(); ++car) {
    if (cars[car].at_m != last_moves_[car].at_m) last_moves_[car] = {cars[car].at_m, now};
  }
  const auto races = [&](const CarView& car) {
    return !car.finished && now - last_moves_[&car - cars.data()].step < 3 * steps_per_second;
  };
  const auto leader = std::ranges::max_element(
      cars, {}, [&](const CarView& car) { return races(car) ? car.progress : -1; });
  if (race_->has_stopped() && !races(cars[watched_]) && races(*leader)) {
    watched_ = static_cast<int>(leader - cars.begin());
    theatre_.presenter.watch(0, watched_, camera_);
    theatre_.soundtrack.begin(*race_, race_->venue().cars, false, watched_);
  }
  const bool looks_back = theatre_.front.input.level(0, Action::look_back) > 0;
  const CameraKind driving = looks_back ? CameraKind::back : camera_;
  cut_to(theatre_.presenter.camera(0), cars[watched_].finished ? CameraKind::trackside : driving);
  theatre_.presenter.beside_menu = theatre_.front.menus.is_open();
}

void OnlineDriving::run(const Frame& frame) {
  std::optional<Online>& online = theatre_.front.online;
  if (!online || online->client->race() != race_) {
    theatre_.telemetry.end_run();
    return;
  }
  // It is first run when its scenery is ready.
  online->client->report_loaded();
  obey(frame);
  aim_camera();
  race_->advance(frame.elapsed, [&] {
    theatre_.presenter.follow();
    theatre_.soundtrack.follow(theatre_.presenter.camera(0), opposition());
    theatre_.telemetry.follow(*race_, race_->own_car());
    feel_.follow(race_->own_state(), race_->own_car(), race_->view().events);
    return true;
  });
  theatre_.soundtrack.set_scene(1, false);
}

std::vector<Feedback> OnlineDriving::feedback() const {
  if (race_->own_state().progress.finished) return {};
  return {feedback_for(theatre_.front, feel_, 0, false)};
}

void OnlineDriving::decorate(Painter& painter, int /*view*/) {
  const std::vector<Timing> others = opposition();
  draw_hud(painter, {.feed = *race_,
                     .settings = theatre_.front.settings,
                     .index = watched_,
                     .car = race_->view_now().cars[watched_],
                     .called = theatre_.soundtrack.called(),
                     .opposition = others,
                     .gauges = theatre_.presenter.camera(0).kind() != CameraKind::cockpit,
                     .banners = race_->is_going()});
  std::string caption = race_->is_going() ? "" : tr("Waiting for the others to load");
  if (watched_ != race_->own_car()) caption = race_->setup().entries[watched_].driver;
  painter.text(caption, {painter.size().x / 2, painter.size().y * 0.2F},
               {22, Align::centre, ink::white});
}

void OnlineDriving::describe(Json& dump) const {
  describe_race(*race_, dump);
  dump["own_car"] = race_->own_car();
}

}  // namespace hairpin
