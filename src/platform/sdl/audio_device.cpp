#include "platform/sdl/audio_device.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "core/audio_clip.h"

namespace hairpin::platform {

AudioDevice::AudioDevice() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
  had_one_ = device_ != 0;
}

void AudioDevice::open() {
  const SDL_AudioSpec wanted{
      .freq = output_rate_hz, .format = AUDIO_S16SYS, .channels = 2, .samples = 512};
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
  lost_s_ = 0;
}

AudioDevice::~AudioDevice() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

std::size_t AudioDevice::wanted_samples(double frame_s) {
  constexpr double retry_s = 3;
  if (SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_PLAYING) {
    lost_s_ += frame_s;
    if (had_one_ && lost_s_ > retry_s) open();
    return 0;
  }
  // The queue is just long enough to cover a slow frame, because all of it adds latency.
  constexpr double min_queue_s = 0.035, longest_queue_s = 0.3;
  constexpr std::size_t frame_bytes = 2 * sizeof(std::int16_t);
  const std::size_t frames =
      std::lround(std::min(min_queue_s + 2 * frame_s, longest_queue_s) * output_rate_hz);
  return 2 * (frames - std::min(SDL_GetQueuedAudioSize(device_) / frame_bytes, frames));
}

void AudioDevice::queue(std::span<const std::int16_t> samples) const {
  if (device_ != 0 && !samples.empty())
    SDL_QueueAudio(device_, samples.data(), samples.size_bytes());
}

}  // namespace hairpin::platform
