#include "audio/race_sound.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "view/local_weather.h"
#include "view/shelter.h"
#include "view/storm.h"

namespace hairpin::audio {
namespace {

/// Ducking: the level of the effects while the co-driver speaks, and then their normal level.
constexpr float ducked_level = 0.3F;
constexpr float effects_level = 0.62F;
constexpr float speech_level = 1.5F;
/// If more words than this are queued, the device has stalled and they are out of date.
constexpr std::size_t max_waiting_words = 3;
constexpr double thunder_delay_s = 1.2;

}  // namespace

void RaceSound::set_music(const Music* music) {
  if (std::exchange(music_, music) == music) return;
  mixer_.silence(Bus::music);
  music_loops_ = {};
}

void RaceSound::set_cars(const content::SoundBank& bank,
                         std::span<const std::shared_ptr<const content::EngineSounds>> engines) {
  clear_cars();
  bank_ = &bank;
  for (const auto& engine : engines) cars_.emplace_back(mixer_, bank, engine);
}

void RaceSound::clear_cars() {
  stop_speech();
  mixer_.stop_all(Bus::effects);
  rain_ = {};
  wind_ = {};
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
  const view::CarView& own = race.cars[listener.car];
  const auto [conditions, progress] = view::weather_round(own, race);
  const float rain = view::precipitation_at(conditions, progress, false);
  const float gale = std::max(rain, view::precipitation_at(conditions, progress, true));
  const float rush = glm::length(listener.velocity) / 48;
  wind_.set(mixer_, bank_->wind,
            {0.03F + 0.3F * gale * gale + 0.18F * rush * rush, 0.8F + 0.6F * rush});
  update_rain(rain * view::open_sky_at(stage, own.at_m), glm::length(own.velocity) * 3.6F,
              listener.inside);
  const double since_s = view::time_since_lightning_s(race.time_s) - thunder_delay_s;
  if (rain > view::lightning_rain_threshold && since_s >= 0 &&
      since_s < content::seconds_of_cs(race.time_step.cs))
    mixer_.play(bank_->thunder);
}

void RaceSound::update_rain(float level, float km_per_h, bool inside) {
  if (!bank_->rain_on_car) {
    for (const int side : {-1, 1})
      rain_[side > 0 ? 1 : 0].set(
          mixer_, bank_->rain, {0.28F * level, (inside ? 0.55F : 1) + 0.04F * side, 0.9F * side});
    return;
  }
  // Inside, the drumming on the roof grows quicker and fainter with speed.
  constexpr float recorded_level = 0.4F;
  const float pace = std::min(km_per_h / 100, 1.0F);
  const VoiceParams heard =
      inside ? VoiceParams{1.2F * (1 - pace / 2), 1 + pace / 2} : VoiceParams{0.3F + 0.7F * pace};
  rain_[0].set(mixer_, (*bank_->rain_on_car)[inside ? 1 : 0], heard.scaled(recorded_level * level));
}

void RaceSound::say(const content::Voice& voice, std::span<const std::string_view> words) {
  if (!words.empty() && words_.size() > max_waiting_words) words_.clear();
  for (const std::string_view word : words) words_.push_back(&voice.find(word)->second);
}

void RaceSound::stop_speech() {
  words_.clear();
  mixer_.stop(word_);
}

void RaceSound::set_scene(float race_level, bool music) {
  race_level_ = race_level;
  if (music_ == nullptr) return;
  const Music& channels = *music_;
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    const float pan = channels.size() == 1 ? 0 : 2.0F * channel - 1;
    music_loops_[channel].set(mixer_, channels[channel], {music ? volumes.music : 0, 1, pan},
                              Bus::music);
  }
}

void RaceSound::render(std::span<std::int16_t> samples) {
  // The slices are so short that the gap between two words is inaudible.
  constexpr std::size_t slice = 2 * 147;
  for (; !samples.empty(); samples = samples.subspan(std::min(slice, samples.size()))) {
    if (!words_.empty() && !mixer_.is_playing(word_) && race_level_ > 0) {
      word_ = mixer_.play(*words_.front(), {speech_level * volumes.speech}, Bus::speech);
      words_.pop_front();
    }
    const bool speaking = mixer_.is_playing(word_) && volumes.speech > 0;
    mixer_.set_volume(Bus::effects,
                      volumes.effects * race_level_ * (speaking ? ducked_level : effects_level));
    mixer_.render(samples.first(std::min(slice, samples.size())));
  }
}

}  // namespace hairpin::audio
