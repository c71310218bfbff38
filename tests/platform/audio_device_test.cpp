#include <SDL.h>

#include <semaphore>

#include "platform/sdl/audio_device.h"
#include "support/testing.h"

namespace hairpin::platform {
namespace {

using namespace std::chrono_literals;

class Speaker : public testing::Test {
 protected:
  static void use_driver(const char* name) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
  }
  [[nodiscard]] bool is_asked_for_sound() { return buffers.try_acquire_for(20s); }

  std::counting_semaphore<> buffers{0};
  std::function<void(std::span<std::int16_t>)> mix = [this](auto) { buffers.release(); };
};

TEST_F(Speaker, AsksForSoundWhileNoFrameIsDrawn) {
  use_driver("dummy");
  const AudioDevice speaker(mix);
  for (int buffer = 0; buffer < 5; ++buffer) ASSERT_TRUE(is_asked_for_sound());
}

TEST_F(Speaker, FindsADeviceThatWasMissingAtTheStart) {
  use_driver("none-at-all");
  AudioDevice speaker(mix);
  speaker.reconnect(5s);
  EXPECT_FALSE(speaker.is_playing());

  use_driver("dummy");
  speaker.reconnect(5s);
  EXPECT_TRUE(is_asked_for_sound());
}

TEST_F(Speaker, FindsALostDeviceAgain) {
  use_driver("dummy");
  AudioDevice speaker(mix);
  constexpr SDL_AudioDeviceID first_device = 2;
  SDL_CloseAudioDevice(first_device);
  EXPECT_FALSE(speaker.is_playing());
  speaker.reconnect(5s);
  EXPECT_TRUE(speaker.is_playing());
}

}  // namespace
}  // namespace hairpin::platform
