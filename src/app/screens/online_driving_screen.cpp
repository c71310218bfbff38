#include "app/screens/online_driving_screen.h"

#include <algorithm>
#include <utility>

#include "game/modes/standings.h"
#include "net/online_session.h"
#include "ui/hud/hud.h"
#include "ui/pages/pages.h"
#include "ui/palette.h"

namespace hairpin::app {

OnlineDrivingScreen::OnlineDrivingScreen(const ScreenContext& context,
                                         std::shared_ptr<net::RollbackRace> race)
    : context_(context),
      race_(std::move(race)),
      camera_(context.session.profile().camera),
      watched_(race_->own_car()) {
  const game::Profile profile = context.session.profile();
  const game::ReplayAssets& assets = race_->assets();
  context.presenter.show(*race_, assets.stage, assets.cars);
  context.presenter.watch(0, watched_, camera_);
  context.presenter.camera(0).chase_m =
      glm::vec2(profile.chase_distance_cm, profile.chase_height_cm) / 100.0F;
  context.presenter.cut();
  race_->use_notes(context.session.notes.find(content::road_hash(assets.stage->route)));
  context.audio_system.begin(*race_, assets.cars, true, watched_);
  context.menu.input.discard_presses();
}

std::vector<game::Timing> OnlineDrivingScreen::opposition() const {
  std::vector<game::Timing> timings;
  for (std::size_t car = 0; car < race_->confirmed().cars(); ++car) {
    if (std::cmp_not_equal(car, watched_) && !race_->confirmed().withdrawn()[car])
      timings.push_back(game::timing_of(race_->setup().entries[car].driver,
                                        race_->confirmed().car(car).progress.splits_cs));
  }
  return timings;
}

void OnlineDrivingScreen::handle_input(const Frame& frame) {
  ui::MenuContext& menu = context_.menu;
  if (frame.in_menus) {
    menu.input.discard_presses();
    return;
  }
  if (menu.input.pressed(0, input::Action::camera)) camera_ = view::next_driving_camera(camera_);
  const bool has_news = race_->has_stopped() && !std::exchange(finish_shown_, true);
  if (has_news || menu.input.pressed(0, input::Action::pause) ||
      frame.devices.pressed(input::Key::escape) || frame.devices.pointer.right_clicked)
    ui::open_online_pause(menu);
}

/// Once the player has stopped, the camera follows the leader of those who are still racing.
void OnlineDrivingScreen::aim_camera() {
  const std::vector<view::CarView>& cars = race_->view().cars;
  // The car of a player who has left stays where it was, and never finishes.
  const int now = race_->view().time_cs;
  for (std::size_t car = 0; car < cars.size(); ++car) {
    if (cars[car].at_m != last_moves_[car].at_m) last_moves_[car] = {cars[car].at_m, now};
  }
  const auto races = [&](const view::CarView& car) {
    return car.is_running() &&
           now - last_moves_[&car - cars.data()].time_cs < 3 * content::cs_per_s;
  };
  const auto leader = std::ranges::max_element(
      cars, {}, [&](const view::CarView& car) { return races(car) ? car.progress : -1; });
  if (race_->has_stopped() && !races(cars[watched_]) && races(*leader)) {
    watched_ = static_cast<int>(leader - cars.begin());
    context_.presenter.watch(0, watched_, camera_);
    context_.audio_system.begin(*race_, race_->assets().cars, false, watched_);
  }
  const bool looks_back = context_.menu.input.level(0, input::Action::look_back) > 0;
  const view::CameraKind driving = looks_back ? view::CameraKind::back : camera_;
  cut_to(context_.presenter.camera(0),
         cars[watched_].is_running() ? driving : view::CameraKind::trackside);
  context_.presenter.beside_menu = context_.menu.menus.is_open();
}

void OnlineDrivingScreen::run(const Frame& frame) {
  net::OnlineSession* const online = net::online_session_of(context_.session);
  if (online == nullptr || online->client().race() != race_) {
    context_.telemetry.end_run();
    return;
  }
  // This screen first runs once its scenery is ready, so loading is complete.
  online->client().report_loaded();
  handle_input(frame);
  aim_camera();
  race_->advance(frame.elapsed, [&] {
    context_.presenter.follow();
    context_.audio_system.follow(context_.presenter.camera(0),
                                 game::with_unreached_splits_slowest(
                                     opposition(), race_->own_state().progress.splits_cs.size()));
    context_.telemetry.follow(*race_, race_->own_car());
    force_feedback_.follow(race_->setup().handling(), race_->own_state(), race_->own_car(),
                           race_->view().events);
    return true;
  });
  context_.telemetry.send_due(race_->fraction());
  context_.audio_system.set_scene(1, false);
}

std::vector<input::Feedback> OnlineDrivingScreen::feedback() const {
  if (!race_->own_state().progress.is_running()) return {};
  return {feedback_for(context_.menu, force_feedback_, 0, false)};
}

void OnlineDrivingScreen::draw_overlay(ui::Painter& painter, int /*view*/) {
  const std::vector<game::Timing> others = opposition();
  ui::draw_hud(painter, {.source = *race_,
                         .settings = context_.menu.settings,
                         .index = watched_,
                         .car = race_->view_now().cars[watched_],
                         .called = context_.audio_system.called(),
                         .opposition = others,
                         .gauges = context_.presenter.camera(0).kind() != view::CameraKind::cockpit,
                         .banners = race_->is_going()});
  std::string caption = race_->is_going() ? "" : ui::tr("Waiting for the others to load");
  if (watched_ != race_->own_car()) caption = race_->setup().entries[watched_].driver;
  if (race_->is_catching_up()) caption = ui::tr("Catching up with the race");
  if (const net::OnlineSession* online = net::online_session_of(context_.session);
      online != nullptr && online->client().is_reconnecting())
    caption = ui::tr("Reconnecting…");
  painter.text(caption, {painter.size().x / 2, painter.size().y * 0.2F},
               {22, ui::Align::centre, ui::palette::white});
}

void OnlineDrivingScreen::describe(Json& dump) const {
  describe_race(*race_, dump);
  dump["own_car"] = race_->own_car();
}

}  // namespace hairpin::app
