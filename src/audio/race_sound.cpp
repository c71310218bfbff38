#include "audio/race_sound.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "audio/surroundings.h"

namespace hairpin::audio {
namespace {

/// Ducking: the level of the effects while the co-driver speaks, and then their normal level.
constexpr float ducked_level = 0.38F;
constexpr float effects_level = 0.62F;
constexpr float speech_level = 1.5F;

}  // namespace

RaceSound::RaceSound() : speech_(mixer_.play(intercom_, {speech_level}, Bus::speech)) {}

void RaceSound::set_music(const Music* music) {
  if (std::exchange(music_, music) == music) return;
  mixer_.silence(Bus::music);
  music_loops_ = {};
}

void RaceSound::set_cars(const content::SoundBank& bank,
                         std::span<const std::shared_ptr<const content::EngineSounds>> engines) {
  clear_cars();
  ambience_.emplace(mixer_, bank);
  for (const auto& engine : engines)
    cars_.emplace_back(mixer_, bank, engine, 0x9e37'79b9U * (cars_.size() + 1));
}

void RaceSound::clear_cars() {
  stop_speech();
  mixer_.stop_all(Bus::effects);
  mixer_.stop_all(Bus::crashes);
  ambience_.reset();
  cars_.clear();
}

void RaceSound::follow(const view::RaceView& race, const content::Stage& stage,
                       std::span<const view::Listener> listeners) {
  // The players' cars come first, so that they get the mixer's voices.
  for (const view::Listener& listener : listeners)
    cars_[listener.car].follow(race.cars[listener.car], stage, listener, true, race.time_step);
  for (int index = 0; index < std::ssize(cars_); ++index) {
    if (std::ranges::count(listeners, index, &view::Listener::car) > 0) continue;
    const view::CarView& car = race.cars[index];
    const auto away_m = [&](const view::Listener& listener) {
      return glm::distance(listener.position, car.position);
    };
    cars_[index].follow(car, stage, std::ranges::min(listeners, {}, away_m), false, race.time_step);
  }
  for (const content::Event& event : race.events) cars_[event.car].present(event);

  const view::Listener& listener = listeners.front();
  ambience_->follow(race, stage, listener);
  mixer_.set_acoustics(acoustics_round(listener, stage, race.cars[listener.car].at_m));
  intercom_->shake = cars_[listener.car].shake();
}

void RaceSound::set_scene(float race_level, bool music) {
  race_level_ = race_level;
  intercom_->paused = race_level <= 0;
  if (music_ == nullptr) return;
  const Music& channels = *music_;
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    const float pan = channels.size() == 1 ? 0 : 2.0F * channel - 1;
    music_loops_[channel].set(mixer_, channels[channel], {music ? volumes.music : 0, 1, pan},
                              Bus::music);
  }
}

void RaceSound::render(std::span<std::int16_t> samples) {
  constexpr std::size_t slice = 2 * Mixer::block_frames;
  // The effects come back over about 0.3 s, so they do not pump between two calls.
  constexpr float release_a_slice = 0.011F;
  mixer_.adjust(speech_, {speech_level * volumes.speech});
  const float level = volumes.effects * race_level_;
  mixer_.set_volume(Bus::crashes, level * effects_level);
  for (; !samples.empty(); samples = samples.subspan(std::min(slice, samples.size()))) {
    const bool speaking = intercom_->is_speaking() && volumes.speech > 0;
    ducking_ = speaking ? 1 : std::max(ducking_ - release_a_slice, 0.0F);
    mixer_.set_volume(Bus::effects, level * std::lerp(effects_level, ducked_level, ducking_));
    mixer_.render(samples.first(std::min(slice, samples.size())));
  }
}

}  // namespace hairpin::audio
