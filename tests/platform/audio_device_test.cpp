#include <SDL.h>

#include "platform/sdl/audio_device.h"
#include "support/testing.h"

namespace hairpin::platform {
namespace {

TEST(AudioDevice, WantsNothingWithoutADeviceAndFindsALostOneAgain) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none-at-all", SDL_HINT_OVERRIDE);
  EXPECT_EQ(AudioDevice().wanted_samples(0.02), 0);

  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  AudioDevice speaker;
  EXPECT_GT(speaker.wanted_samples(0.02), 0);
  constexpr SDL_AudioDeviceID first_device = 2;
  SDL_CloseAudioDevice(first_device);
  EXPECT_EQ(speaker.wanted_samples(5), 0);
  EXPECT_GT(speaker.wanted_samples(0.02), 0);
}

}  // namespace
}  // namespace hairpin::platform
