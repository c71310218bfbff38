#include "audio/intercom.h"

#include <speex/speex_resampler.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace hairpin::audio {

void Intercom::say(std::vector<AudioClip> takes, float rate) {
  // If more takes than this are queued, the device has stalled and they are out of date.
  constexpr std::size_t max_waiting_takes = 3;
  if (!takes.empty() && queue_.size() > max_waiting_takes) break_off();
  for (AudioClip& take : takes) {
    SpeexResamplerState* resampler =
        speex_resampler_init(1, std::lround(take.rate_hz * rate), output_rate_hz,
                             SPEEX_RESAMPLER_QUALITY_DEFAULT, nullptr);
    if (resampler == nullptr) continue;
    speex_resampler_skip_zeros(resampler);
    queue_.push_back({std::move(take), {resampler, speex_resampler_destroy}});
  }
}

void Intercom::break_off() {
  queue_.resize(is_speaking() ? 1 : 0);
  if (!queue_.empty()) queue_.front().breaks_off = true;
}

std::size_t Intercom::resample(Playback& playback, std::span<float> samples) {
  constexpr float fade_step = 1.0F / 900;
  const std::vector<float>& take = playback.take.samples;
  // Silence after the take pushes its end out of the filter.
  const std::size_t end = take.size() + speex_resampler_get_input_latency(playback.resampler.get());
  std::size_t written = 0;
  while (written < samples.size() && playback.position < end) {
    const bool is_within = playback.position < take.size();
    auto taken = static_cast<spx_uint32_t>((is_within ? take.size() : end) - playback.position);
    auto made = static_cast<spx_uint32_t>(samples.size() - written);
    speex_resampler_process_float(playback.resampler.get(), 0,
                                  is_within ? &take[playback.position] : nullptr, &taken,
                                  &samples[written], &made);
    if (taken + made == 0) break;
    playback.position += taken;
    written += made;
  }
  if (playback.breaks_off) {
    for (float& sample : samples.first(written))
      sample *= playback.fade = std::max(playback.fade - fade_step, 0.0F);
  }
  return written;
}

void Intercom::apply_shake(std::span<float> samples) {
  // A seated body resonates at a few hertz, and the two rates keep the tremor irregular.
  constexpr std::array tremor_hz{7.3F, 11.9F};
  constexpr float turn_rad = 2 * std::numbers::pi_v<float>;
  constexpr float tremolo = 0.4F, vibrato_samples = 26, easing = 1.0F / 2000;
  for (float& sample : samples) {
    float tremor = 0;
    for (std::size_t part = 0; part < tremor_hz.size(); ++part) {
      float& phase_rad = phases_rad_[part];
      phase_rad += turn_rad * tremor_hz[part] / output_rate_hz;
      if (phase_rad > turn_rad) phase_rad -= turn_rad;
      tremor += std::sin(phase_rad) / 2;
    }
    tremor *= depth_.low_pass(std::clamp(shake, 1e-6F, 1.0F), easing);
    recent_[++now_ % recent_.size()] = sample;
    const float delay = vibrato_samples * (1 + tremor);
    const auto whole = static_cast<std::size_t>(delay);
    sample = std::lerp(recent_[(now_ - whole) % recent_.size()],
                       recent_[(now_ - whole - 1) % recent_.size()], delay - whole) *
             (1 + tremolo * tremor);
  }
}

void Intercom::generate(std::span<float> samples, float /*pitch*/) {
  std::ranges::fill(samples, 0.0F);
  std::size_t written = 0;
  while (written < samples.size() && !queue_.empty() && (is_speaking() || !paused)) {
    written += resample(queue_.front(), samples.subspan(written));
    if (written < samples.size() || queue_.front().fade == 0) queue_.pop_front();
  }
  apply_shake(samples);
}

}  // namespace hairpin::audio
