#include "platform/sdl/audio_device.h"

#include <SDL.h>

#include <utility>

#include "core/audio_clip.h"

namespace hairpin::platform {
namespace {

bool start_audio_driver() {
  return SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
}

}  // namespace

AudioDevice::AudioDevice(std::function<void(std::span<std::int16_t>)> mix) : mix_(std::move(mix)) {
  if (start_audio_driver()) open();
}

AudioDevice::~AudioDevice() {
  SDL_CloseAudioDevice(device_);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioDevice::open() {
  const auto fill = [](void* self, Uint8* bytes, int size) {
    static_cast<AudioDevice*>(self)->mix_(
        {reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
  };
  const SDL_AudioSpec wanted{.freq = output_rate_hz,
                             .format = AUDIO_S16SYS,
                             .channels = 2,
                             .samples = 512,
                             .callback = fill,
                             .userdata = this};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

bool AudioDevice::is_playing() const {
  return device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING;
}

void AudioDevice::reconnect(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds retry_after{3};
  silent_for_ = is_playing() ? std::chrono::nanoseconds() : silent_for_ + elapsed;
  if (silent_for_ < retry_after) return;
  silent_for_ = {};
  SDL_CloseAudioDevice(std::exchange(device_, 0));
  // Opening a device that is not there makes ALSA print errors.
  if (start_audio_driver() && SDL_GetNumAudioDevices(0) != 0) open();
}

}  // namespace hairpin::platform
