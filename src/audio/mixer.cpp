#include "audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hairpin::audio {
namespace {

/// One-pole smoothing: each sample applies this fraction of a change, which takes about 20 ms.
constexpr float smoothing = 1.0F / 900;
constexpr float silent_gain = 2e-4F;
constexpr std::size_t reserved_voices = 8;
constexpr float stealable_fraction = 0.1F;

/// Catmull-Rom interpolation between the middle two of four samples.
float interpolate_cubic(const std::array<float, 4>& y, float fraction) {
  const float cubic = 3 * (y[1] - y[2]) + y[3] - y[0];
  const float quadratic = 2 * y[0] - 5 * y[1] + 4 * y[2] - y[3];
  return y[1] + 0.5F * fraction * (y[2] - y[0] + fraction * (quadratic + fraction * cubic));
}

}  // namespace

Mixer::Handle Mixer::start(ActiveVoice wanted) {
  const auto usable = std::span(voices_).subspan(wanted.bus == Bus::effects ? reserved_voices : 0);
  const auto loudness = [](const ActiveVoice& voice) {
    if (voice.is_free()) return -1.0F;
    if (voice.stopping) return voice.gains.x + voice.gains.y;
    return voice.generator ? 1 : voice.wanted.volume;
  };
  const auto voice = std::ranges::min_element(usable, {}, loudness);
  // Only a much quieter voice is stolen, so the new sound masks the cut.
  if (loudness(*voice) > wanted.wanted.volume * stealable_fraction) return {};
  *voice = std::move(wanted);
  voice->serial = ++serial_;
  voice->pitch = voice->wanted.pitch;
  // A loop starts at full level, so it must fade in. A one-shot has its own attack.
  if (!voice->loops) voice->gains = wanted_gains(*voice);
  return {static_cast<std::size_t>(&*voice - voices_.data()), serial_};
}

Mixer::Handle Mixer::play(const AudioClip& clip, VoiceParams params, Bus bus, bool loops) {
  if (clip.samples.size() < 2 || params.volume <= 0) return {};
  return start({.clip = &clip, .bus = bus, .loops = loops, .wanted = params});
}

void Mixer::play_after(float delay_s, const AudioClip& clip, VoiceParams params, Bus bus) {
  const Handle handle = play(clip, params, bus);
  if (is_playing(handle))
    voices_[handle.slot].delay_frames = std::lround(std::max(delay_s, 0.0F) * output_rate_hz);
}

Mixer::Handle Mixer::play(std::shared_ptr<Generator> generator, VoiceParams params, Bus bus) {
  return start({.generator = std::move(generator), .bus = bus, .loops = true, .wanted = params});
}

bool Mixer::is_playing(Handle handle) const {
  const ActiveVoice& voice = voices_[handle.slot];
  return !voice.is_free() && voice.serial == handle.serial && !voice.stopping;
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

glm::vec3 Mixer::wanted_gains(const ActiveVoice& voice) const {
  const VoiceParams& params = voice.wanted;
  const float volume = voice.stopping ? 0 : params.volume * volumes_[index_of(voice.bus)];
  return volume *
         glm::vec3(glm::sqrt(glm::vec2(1 - params.pan, 1 + params.pan) / 2.0F), params.send);
}

bool Mixer::read_clip(ActiveVoice& voice, std::span<float> block) {
  const std::vector<float>& samples = voice.clip->samples;
  const std::size_t length = samples.size();
  const std::size_t loop_start = std::min(voice.clip->loop_start, length - 1);
  const auto sample_at = [&](std::size_t index) {
    if (index < length) return samples[index];
    return voice.loops ? samples[loop_start + (index - length) % (length - loop_start)] : 0;
  };
  const float stride = static_cast<float>(voice.clip->rate_hz) / output_rate_hz;
  const std::size_t waited = std::min(voice.delay_frames, block.size());
  voice.delay_frames -= waited;
  for (float& sample : block.subspan(waited)) {
    const auto index = static_cast<std::size_t>(voice.position);
    const float first = voice.loops ? samples.back() : 0;
    sample = interpolate_cubic({index > 0 ? samples[index - 1] : first, samples[index],
                                sample_at(index + 1), sample_at(index + 2)},
                               static_cast<float>(voice.position - index));
    voice.pitch += (voice.wanted.pitch - voice.pitch) * smoothing;
    voice.position += stride * voice.pitch;
    if (voice.position < length) continue;
    if (!voice.loops) return false;
    voice.position = loop_start + std::fmod(voice.position - length, length - loop_start);
  }
  return true;
}

void Mixer::mix_in(ActiveVoice& voice, std::size_t frames) {
  std::array<float, block_frames> storage{};
  const std::span block = std::span(storage).first(frames);
  bool goes_on = true;
  if (voice.generator) {
    voice.generator->generate(block, voice.wanted.pitch);
  } else {
    goes_on = read_clip(voice, block);
  }
  const float cutoff_hz = voice.wanted.cutoff_hz;
  const float tone =
      cutoff_hz < VoiceParams::unfiltered_hz ? OnePole::coefficient(cutoff_hz / output_rate_hz) : 1;
  // The offsets keep the gains and the filter above the denormal floats, which are slow.
  const glm::vec3 wanted = wanted_gains(voice) + 1e-9F;
  glm::vec3 gains = voice.gains;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    gains += (wanted - gains) * smoothing;
    const glm::vec3 mixed = gains * voice.tone.low_pass(block[frame] + 1e-9F, tone);
    sum_[frame] += glm::vec2(mixed);
    sent_[frame] += mixed.z;
  }
  voice.gains = gains;
  if (!goes_on || (voice.stopping && gains.x + gains.y + gains.z < silent_gain)) voice = {};
}

void Mixer::render(std::span<std::int16_t> samples) {
  while (samples.size() >= 2) {
    const std::size_t frames = std::min(samples.size() / 2, block_frames);
    sum_ = {};
    sent_ = {};
    for (ActiveVoice& voice : voices_) {
      if (!voice.is_free()) mix_in(voice, frames);
    }
    reverb_.process(std::span(sent_).first(frames), std::span(sum_).first(frames));
    for (std::size_t frame = 0; frame < frames; ++frame) {
      const glm::vec2 limited = limiter_(sum_[frame]) * 32767.0F;
      samples[2 * frame] = static_cast<std::int16_t>(limited.x);
      samples[2 * frame + 1] = static_cast<std::int16_t>(limited.y);
    }
    samples = samples.subspan(2 * frames);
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
