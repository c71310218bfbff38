#include "app/screens/replay_screen.h"

#include "game/replay/verify.h"
#include "ui/hud/hud.h"
#include "ui/hud/replay_bar.h"
#include "ui/hud/targets_display.h"
#include "ui/text_format.h"

namespace hairpin::app {
namespace {

constexpr std::array replay_speeds{0.125F, 0.25F, 0.5F, 1.0F, 2.0F, 4.0F};
constexpr std::size_t true_speed = 3;
/// With no camera, the director chooses.
constexpr auto replay_cameras = std::to_array<std::optional<view::CameraKind>>(
    {std::nullopt, view::CameraKind::chase, view::CameraKind::far, view::CameraKind::high,
     view::CameraKind::front, view::CameraKind::bonnet, view::CameraKind::bumper,
     view::CameraKind::cockpit, view::CameraKind::wheel, view::CameraKind::kerb,
     view::CameraKind::helicopter, view::CameraKind::trackside});
constexpr int seek_cs = 3 * content::cs_per_s;

}  // namespace

ReplayScreen::ReplayScreen(const ScreenContext& context, game::ReplayAssets assets,
                           const ui::ReplayRequest& request)
    : context_(context),
      assets_(std::move(assets)),
      playback_(*assets_.stage, assets_.setup, request.replay,
                game::verify(*request.replay, assets_).valid),
      in_front_(request.in_front),
      behind_results_(!request.in_front || request.stays_behind),
      speed_(true_speed) {
  context.presenter.show(playback_, assets_.stage, assets_.cars);
  // The results open on the run to the finish.
  constexpr int closing_cs = 20 * content::cs_per_s;
  seek(in_front_ ? -content::cs_per_s
                 : std::max(request.replay->end_cs() - closing_cs, -content::cs_per_s));
  if (request.clip) bring_to_front(request.clip);
}

void ReplayScreen::bring_to_front(const std::optional<ui::ReplayClip>& clip) {
  in_front_ = true;
  set_clip(clip);
  seek(clip ? clip->from_cs : -content::cs_per_s);
}

void ReplayScreen::set_clip(const std::optional<ui::ReplayClip>& clip) {
  if (!clip && !clip_) return;
  clip_ = clip;
  playback_.ghosts.clear();
  // The far camera has room for both cars.
  camera_ =
      clip ? std::ranges::find(replay_cameras, view::CameraKind::far) - replay_cameras.begin() : 0;
  if (!clip) return;
  playback_.ghosts.push_back(clip->ghost);
  context_.presenter.show_ghosts(std::array{game::car_of_run(
      *clip->ghost.replay, clip->ghost.car, context_.session.content_index.provider)});
  car_ = clip->car;
  context_.presenter.watch(0, car_, view::CameraKind::far);
}

void ReplayScreen::go_back() {
  ui::MenuContext& menu = context_.menu;
  if (!menu.menus.is_open()) {
    menu.navigate(ui::QuitRequest());
  } else if (behind_results_) {
    in_front_ = playback_.paused = false;
    speed_ = true_speed;
    set_clip({});
  } else {
    menu.navigate(ui::ShowroomRequest());
  }
}

void ReplayScreen::seek(int time_cs) {
  if (playback_.at_end()) playback_.paused = false;
  playback_.seek(time_cs);
  context_.presenter.cut();
  context_.audio_system.begin(playback_, assets_.cars, false, car_);
}

void ReplayScreen::handle_input(const Frame& frame) {
  const input::DeviceState& devices = frame.devices;
  const input::MenuRequest& request = frame.request;
  if (request.back) {
    go_back();
  } else if (request.pressed(input::MenuAction::replay_photo) &&
             context_.session.online() == nullptr) {
    playback_.paused = true;
    context_.menu.navigate(ui::PhotoRequest());
  }
  // While the replay is paused, seeking moves one step at a time.
  if (request.right != 0)
    seek(playback_.view().time_cs +
         request.right *
             (playback_.paused && !playback_.at_end() ? playback_.view().time_step.cs : seek_cs));
  speed_ = std::clamp<std::ptrdiff_t>(
      static_cast<std::ptrdiff_t>(speed_) - request.down - devices.pointer.scrolled, 0,
      replay_speeds.size() - 1);

  const std::optional<float> fraction =
      ui::replay_bar_fraction(ui::Painter::size_of(frame.picture),
                              devices.pointer.place / ui::Painter::pixels_per_unit(frame.picture));
  if (devices.pointer.clicked && fraction) {
    seek(static_cast<int>(*fraction * (playback_.replay().end_cs() + sim::countdown_cs)) -
         sim::countdown_cs);
  } else if (request.confirm || request.pressed(input::MenuAction::replay_pause) ||
             devices.pointer.clicked) {
    if (playback_.at_end()) {
      seek(-content::cs_per_s);
    } else {
      playback_.paused = !playback_.paused;
    }
  }

  if (context_.menu.input.pressed(0, input::Action::camera))
    camera_ = (camera_ + 1) % replay_cameras.size();
  if (request.pressed(input::MenuAction::replay_hide_hud)) shows_hud_ = !shows_hud_;
  if (request.pressed(input::MenuAction::replay_next_car)) {
    car_ = (car_ + 1) % static_cast<int>(assets_.cars.size());
    context_.audio_system.begin(playback_, assets_.cars, false, car_);
  }
}

void ReplayScreen::run(const Frame& frame) {
  Presenter& presenter = context_.presenter;
  const int watched = car_;
  if (in_front_ && !frame.in_menus) handle_input(frame);
  if (!in_front_ && playback_.at_end()) seek(-content::cs_per_s);
  if (clip_ && (playback_.at_end() || playback_.view().time_cs > clip_->to_cs))
    seek(clip_->from_cs);
  view::CameraKind kind = directed_camera(*assets_.stage, playback_.view(), car_);
  if (in_front_) {
    kind = replay_cameras[camera_].value_or(kind);
  } else if (!view::is_by_the_road(kind) && kind != view::CameraKind::helicopter) {
    // A card leaves no room for a close view.
    kind = view::CameraKind::far;
  }
  if (presenter.camera(0).kind() != kind || car_ != watched) presenter.watch(0, car_, kind);

  presenter.beside_menu = !in_front_;

  const float speed = replay_speeds[speed_];
  playback_.advance(
      std::chrono::duration_cast<std::chrono::nanoseconds>(frame.elapsed * double{speed}), [&] {
        if (playback_.paused) return false;
        presenter.follow();
        context_.audio_system.follow(presenter.camera(0));
        return true;
      });
  const float level = in_front_ ? std::min(speed, 1.0F) : 0.3F;
  context_.audio_system.set_scene(playback_.paused ? 0 : level, !in_front_);
}

void ReplayScreen::draw_overlay(ui::Painter& painter, int /*view*/) {
  constexpr int hints_shown_cs = 6 * content::cs_per_s;
  if (!shows_hud_) return;
  ui::draw_hud(painter, {.source = playback_,
                         .settings = context_.menu.settings,
                         .index = car_,
                         .car = playback_.view_now().cars[car_],
                         .banners = false});
  if (clip_) {
    for (const std::optional<view::CarView>& ghost : playback_.view_now().ghosts) {
      if (ghost)
        ui::draw_name_tag(painter, context_.presenter.drawn_from(0), *ghost, clip_->ghost_name);
    }
    ui::draw_clip_title(painter, clip_->title, clip_->gap_cs);
  }
  ui::draw_replay_bar(painter, playback_, car_, replay_speeds[speed_]);
  ui::draw_inputs(painter, playback_.controls(car_));
  // A clip never plays the first seconds, in which a whole replay shows its keys.
  if (!clip_ && !playback_.paused && playback_.view().time_cs > hints_shown_cs) return;
  ui::draw_replay_credits(painter, assets_.stage->credits);
  const ui::KeyHints hints =
      control_names(context_.menu)
          .for_replay(context_.menu.settings.menu_bindings, assets_.cars.size() > 1);
  ui::draw_key_hints(painter, hints, {ui::hud_margin - 12, painter.size().y - 88});
}

void ReplayScreen::describe(Json& dump) const {
  if (!in_front_) return;
  dump.update({{"page", "viewer"},
               {"stage", assets_.stage->id},
               {"time_s", content::seconds_of_cs(playback_.view().time_cs)},
               {"paused", playback_.paused},
               {"speed", replay_speeds[speed_]},
               {"camera", replay_cameras[camera_] ? name_of(*replay_cameras[camera_]) : "director"},
               {"distance_m", rounded(playback_.view().cars[car_].at_m)}});
  if (clip_) dump["corner"] = clip_->title;
  for (const std::optional<view::CarView>& ghost : playback_.view().ghosts) {
    if (ghost) dump["ghost_distance_m"] = rounded(ghost->at_m);
  }
}

}  // namespace hairpin::app
