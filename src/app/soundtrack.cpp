#include "app/soundtrack.h"

#include "app/voices.h"
#include "sources/sounds/own_bank.h"
#include "ui/hud/hud.h"

namespace hairpin {
namespace {

bool is_mirrored(const Feed& feed) { return feed.setup().cheats.has(Cheat::mirror); }

Listener listener_at(const CameraRig& rig, const Feed& feed, int index) {
  const CarView& car = feed.view().cars[index];
  const Camera camera = rig.camera(car, 1, 16.0F / 9);
  return {.car = index,
          .inside = rig.kind() == CameraKind::cockpit,
          .position = rig.kind() == CameraKind::map ? car.position : camera.position,
          .velocity = rig.kind() == CameraKind::trackside ? glm::vec3(0) : car.velocity,
          .right = camera.orientation * glm::vec3(is_mirrored(feed) ? -1 : 1, 0, 0)};
}

}  // namespace

Soundtrack::Soundtrack() : bank_(synthesise_bank()), voices_{{"", load_voice()}} {}

void Soundtrack::apply(const Settings& settings) {
  sound_.volumes = {settings.effects_percent / 100.0F, settings.voice_percent / 100.0F,
                    settings.music_percent / 100.0F};
  timing_ = settings.calls;
  voice_.clear();
  if (!voices_.contains(settings.voice))
    voices_.emplace(settings.voice, load_voice(settings.voice));
  voice_ = settings.voice;
}

void Soundtrack::begin(const Feed& feed, std::span<const Car> cars, bool with_co_driver, int car) {
  end();
  feed_ = &feed;
  car_ = car;
  std::vector<std::shared_ptr<const EngineSounds>> engines;
  for (const Car& each : cars) {
    if (!engines_.contains(each.id)) engines_[each.id] = each.make_engine_sounds();
    engines.push_back(engines_[each.id]);
  }
  sound_.set_cars(engines);
  if (with_co_driver)
    co_driver_.emplace(notes_to_call(feed.stage().route, feed.setup().laps, is_mirrored(feed)),
                       voices_[voice_], timing_);
}

void Soundtrack::end() {
  feed_ = nullptr;
  co_driver_.reset();
  sound_.set_cars({});
}

void Soundtrack::follow(const CameraRig& rig, std::span<const Timing> opposition) {
  const RaceView& view = feed_->view();
  sound_.follow(view, listener_at(rig, *feed_, car_));
  if (!co_driver_) return;
  const CoDriver::Speech speech = co_driver_->follow(view.cars[car_], view.step);
  if (speech.breaks_off) sound_.hush();
  sound_.say(voices_[voice_], speech.words);
  for (const Event& event : view.events) {
    if (event.car != car_ ||
        (event.kind != Event::Kind::split && event.kind != Event::Kind::finish))
      continue;
    sound_.signal(gap_at(opposition, event.index, centiseconds_of(event.step)) > 0
                      ? bank_.split_behind
                      : bank_.split_ahead);
  }
}

}  // namespace hairpin
