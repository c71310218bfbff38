#include "app/game.h"

#include <algorithm>

namespace hairpin {
namespace {

constexpr int cells_a_loading_frame = 24;
constexpr int cells_a_frame = 1;

CameraKind camera_for(Phase phase, CameraKind chosen) {
  if (phase == Phase::finish_braking) return CameraKind::trackside;
  return phase == Phase::results ? CameraKind::front : chosen;
}

}  // namespace

Game::Game(const Options& options, Quality quality)
    : meeting_(options,
               [this, sense = options.mirror ? -1 : 1] {
                 Controls controls = input_.take_controls();
                 controls.steer = static_cast<std::int8_t>(controls.steer * sense);
                 return controls;
               }),
      presenter_(meeting_, options, quality),
      chosen_camera_(presenter_.camera(0).kind()) {
  presenter_.hud().shows_keys = true;
}

bool Game::frame(std::chrono::nanoseconds elapsed, const DeviceState& devices, bool interrupted) {
  Race& race = meeting_.race;
  const Requests requests = input_.read(devices);
  const Phase phase = race.phase(0);
  if (phase == Phase::loading) {
    loaded_ = presenter_.prepare(cells_a_loading_frame);
    if (loaded_ == 1) start();
    return true;
  }

  const bool waiting = race.paused || phase == Phase::results;
  if (waiting && requests.quit) return false;
  if (requests.restart || (waiting && requests.confirm)) start();
  if (waiting) static_cast<void>(input_.take_controls());  // Those presses are not the car's.
  if (phase != Phase::results) race.paused = (race.paused != requests.pause) || interrupted;
  if (requests.next_camera) chosen_camera_ = next_driving_camera(chosen_camera_);
  const CameraKind wanted =
      camera_for(race.phase(0), requests.look_back ? CameraKind::back : chosen_camera_);
  if (presenter_.camera(0).kind() != wanted) presenter_.camera(0).change_to(wanted);
  race.advance(elapsed, [this] {
    presenter_.follow();
    return true;
  });
  presenter_.soundtrack().set_scene(race.paused, race.phase(0));
  // A slow machine covers more ground in a frame, and needs more of it built.
  presenter_.prepare(cells_a_frame +
                     static_cast<int>(std::min<std::int64_t>(elapsed / StepClock::step_time, 4)));
  return true;
}

void Game::start() {
  const Progress& last_run = meeting_.race.state().cars[0].progress;
  auto& best = presenter_.hud().best_split_steps;
  if (last_run.finished && (best.empty() || last_run.split_steps.end()[-1] < best.back())) {
    best.assign(last_run.split_steps.begin(), last_run.split_steps.end());
  }
  meeting_.race.start();

  presenter_.begin();
  presenter_.camera(0).change_to(chosen_camera_);
  presenter_.camera(0).fly_in();
  presenter_.prepare(cells_a_loading_frame);
}

std::span<const DrawList> Game::picture(int width, int height) {
  return meeting_.race.phase(0) == Phase::loading
             ? presenter_.compose_loading(loaded_, width, height)
             : presenter_.compose(width, height);
}

}  // namespace hairpin
