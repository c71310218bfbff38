#include "app/game.h"

#include <algorithm>
#include <cstdint>

namespace hairpin {
namespace {

constexpr int cells_a_loading_frame = 24;
constexpr int cells_a_frame = 1;

}  // namespace

Game::Game(const Options& options, Quality quality)
    : meeting_(options, [this] { return input_.take_controls(); }),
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

  if (race.paused || phase == Phase::results) {
    if (requests.quit) return false;
    if (requests.restart) start();
  }
  if (phase != Phase::results) race.paused = (race.paused != requests.pause) || interrupted;
  if (requests.next_camera && phase < Phase::finish_braking)
    presenter_.camera(0).change_to(chosen_camera_ = next_driving_camera(chosen_camera_));
  race.advance(elapsed, [this] { return after_step(); });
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
  static_cast<void>(input_.take_controls());  // Presses made in a pause are not the car's.
  presenter_.begin();
  presenter_.camera(0).change_to(chosen_camera_);
  presenter_.camera(0).fly_in();
  presenter_.prepare(cells_a_loading_frame);
}

bool Game::after_step() {
  presenter_.follow();
  CameraRig& camera = presenter_.camera(0);
  const Phase phase = meeting_.race.phase(0);
  if (phase == Phase::finish_braking && camera.kind() != CameraKind::trackside)
    camera.change_to(CameraKind::trackside);
  if (phase == Phase::results && camera.kind() != CameraKind::front)
    camera.change_to(CameraKind::front);
  return true;
}

std::span<const DrawList> Game::picture(int width, int height) {
  return meeting_.race.phase(0) == Phase::loading
             ? presenter_.compose_loading(loaded_, width, height)
             : presenter_.compose(width, height);
}

}  // namespace hairpin
