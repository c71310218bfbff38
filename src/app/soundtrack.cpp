#include "app/soundtrack.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "app/voices.h"
#include "sources/sounds/own_bank.h"

namespace hairpin {
namespace {

std::vector<std::shared_ptr<const EngineSounds>> engines_of(const std::vector<Car>& cars) {
  std::vector<std::shared_ptr<const EngineSounds>> engines(cars.size());
  std::ranges::transform(cars, engines.begin(),
                         [](const Car& car) { return car.make_engine_sounds(); });
  return engines;
}

Listener listener_at(const CameraRig& rig, const CarView& car, bool mirrored) {
  const Camera camera = rig.camera(car, 1, 16.0F / 9);
  return {.inside = rig.kind() == CameraKind::cockpit,
          .position = rig.kind() == CameraKind::map ? car.position : camera.position,
          .velocity = rig.kind() == CameraKind::trackside ? glm::vec3(0) : car.velocity,
          .right = camera.orientation * glm::vec3(mirrored ? -1 : 1, 0, 0)};
}

}  // namespace

Soundtrack::Soundtrack(const Meeting& meeting, const Options& options)
    : race_(meeting.race),
      timing_(options.calls.value_or(CallTiming::normal)),
      mirrored_(options.mirror),
      bank_(synthesise_bank()),
      voice_(load_voice(options.voice)),
      sound_(bank_, voice_, engines_of(meeting.cars), options.volumes) {
  begin();
}

void Soundtrack::begin() {
  if (co_driver_) sound_.signal(bank_.menu_choose);
  co_driver_.emplace(notes_to_call(race_.stage().route, race_.setup().laps, mirrored_), voice_,
                     timing_);
  sound_.hush();
  paused_ = false;
}

void Soundtrack::follow(const CameraRig& rig,
                        const std::function<bool(std::size_t, int)>& is_ahead) {
  const RaceView& view = race_.view();
  sound_.follow(view, listener_at(rig, view.cars.front(), mirrored_));
  const CoDriver::Speech speech = co_driver_->follow(view.cars.front(), race_.state().step);
  if (speech.breaks_off) sound_.hush();
  sound_.say(speech.words);
  for (const Event& event : view.events) {
    if (event.car != 0 || (event.kind != Event::Kind::split && event.kind != Event::Kind::finish))
      continue;
    sound_.signal(!is_ahead || is_ahead(event.index, event.step) ? bank_.split_ahead
                                                                 : bank_.split_behind);
  }
}

void Soundtrack::set_scene(bool paused, Phase phase) {
  constexpr float behind_results = 0.3F;
  if (std::exchange(paused_, paused) != paused) sound_.signal(bank_.menu_move);
  const bool results = phase == Phase::results;
  const float level = results ? behind_results : 1;
  sound_.set_scene(paused ? 0 : level, paused || results);
}

}  // namespace hairpin
