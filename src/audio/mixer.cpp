#include "audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace hairpin::audio {
namespace {

/// One-pole smoothing: each sample applies this fraction of a change, which takes about 20 ms.
constexpr float smoothing = 1.0F / 900;
constexpr float silent_gain = 2e-4F;
constexpr std::size_t reserved_voices = 3;
constexpr float stealable_fraction = 0.1F;
constexpr float limiter_ceiling = 0.92F;
constexpr float limiter_release = 1.0F / 6000;

}  // namespace

Mixer::Handle Mixer::play(const AudioClip& clip, VoiceParams params, Bus bus, bool loops) {
  const auto usable = std::span(voices_).subspan(bus == Bus::effects ? reserved_voices : 0);
  const auto loudness = [](const ActiveVoice& voice) {
    if (voice.clip == nullptr) return -1.0F;
    return voice.stopping ? voice.gains.x + voice.gains.y : voice.wanted.volume;
  };
  const auto voice = std::ranges::min_element(usable, {}, loudness);
  // Only a much quieter voice is stolen, so the new sound masks the cut.
  if (loudness(*voice) > params.volume * stealable_fraction || clip.samples.size() < 2 ||
      params.volume <= 0)
    return {};
  *voice = {.clip = &clip,
            .serial = ++serial_,
            .bus = bus,
            .loops = loops,
            .wanted = params,
            .pitch = params.pitch};
  // A loop starts at full level, so it must fade in. A one-shot has its own attack.
  if (!loops) voice->gains = wanted_gains(*voice);
  return {static_cast<std::size_t>(&*voice - voices_.data()), serial_};
}

bool Mixer::is_playing(Handle handle) const {
  const ActiveVoice& voice = voices_[handle.slot];
  return voice.clip != nullptr && voice.serial == handle.serial && !voice.stopping;
}

void Mixer::adjust(Handle handle, VoiceParams params) {
  if (is_playing(handle)) voices_[handle.slot].wanted = params;
}

void Mixer::stop_all(Bus bus) {
  for (ActiveVoice& voice : voices_) voice.stopping = voice.stopping || voice.bus == bus;
}

void Mixer::silence(Bus bus) {
  for (ActiveVoice& voice : voices_) {
    if (voice.bus == bus) voice = {};
  }
}

void Mixer::stop(Handle handle) {
  if (is_playing(handle)) voices_[handle.slot].stopping = true;
}

glm::vec2 Mixer::wanted_gains(const ActiveVoice& voice) const {
  const float volume = voice.stopping ? 0 : voice.wanted.volume * volumes_[index_of(voice.bus)];
  return volume * glm::sqrt(glm::vec2(1 - voice.wanted.pan, 1 + voice.wanted.pan) / 2.0F);
}

void Mixer::mix_in(ActiveVoice& voice) {
  const std::vector<float>& samples = voice.clip->samples;
  const auto length = static_cast<double>(samples.size());
  const std::size_t loop_start = std::min(voice.clip->loop_start, samples.size() - 1);
  const float stride = static_cast<float>(voice.clip->rate_hz) / output_rate_hz;
  // The target stays just above zero, because denormal floats are slow.
  const glm::vec2 wanted = wanted_gains(voice) + 1e-9F;
  for (glm::vec2& frame : sum_) {
    const auto index = static_cast<std::size_t>(voice.position);
    const float next = index + 1 < samples.size()
                           ? samples[index + 1]
                           : samples[loop_start] * static_cast<float>(voice.loops);
    voice.gains += (wanted - voice.gains) * smoothing;
    voice.pitch += (voice.wanted.pitch - voice.pitch) * smoothing;
    frame += voice.gains * (samples[index] +
                            (next - samples[index]) * static_cast<float>(voice.position - index));
    voice.position += stride * voice.pitch;
    if (voice.position < length) continue;
    if (!voice.loops) break;
    voice.position = loop_start + std::fmod(voice.position - length, length - loop_start);
  }
  if (voice.position >= length || (voice.stopping && voice.gains.x + voice.gains.y < silent_gain))
    voice.clip = nullptr;
}

void Mixer::render(std::span<std::int16_t> samples) {
  sum_.assign(samples.size() / 2, {});
  for (ActiveVoice& voice : voices_) {
    if (voice.clip != nullptr) mix_in(voice);
  }
  for (std::size_t frame = 0; frame < sum_.size(); ++frame) {
    const float peak =
        std::max({std::abs(sum_[frame].x), std::abs(sum_[frame].y), limiter_ceiling});
    limiter_gain_ =
        std::min(limiter_gain_ + (1 - limiter_gain_) * limiter_release, limiter_ceiling / peak);
    for (const int side : {0, 1})
      samples[2 * frame + side] =
          static_cast<std::int16_t>(sum_[frame][side] * limiter_gain_ * 32767);
  }
}

void Loop::set(Mixer& mixer, const AudioClip& clip, VoiceParams params, Bus bus) {
  constexpr float audible_volume = 0.004F;
  if (&clip != clip_ || params.volume < audible_volume) mixer.stop(handle_);
  clip_ = &clip;
  if (mixer.is_playing(handle_)) {
    mixer.adjust(handle_, params);
  } else if (params.volume >= audible_volume) {
    handle_ = mixer.play(clip, params, bus, true);
  }
}

}  // namespace hairpin::audio
