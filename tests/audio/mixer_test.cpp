#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include "audio/mixer.h"
#include "audio/race_sound.h"
#include "procgen/sounds/synth.h"
#include "support/spectrum.h"
#include "support/testing.h"

namespace hairpin::audio {
namespace {

std::vector<std::int16_t> render(Mixer& mixer, double seconds) {
  std::vector<std::int16_t> samples(2 * std::lround(seconds * output_rate_hz));
  mixer.render(samples);
  return samples;
}

const AudioClip hum{procgen::synth::generate(
    1, [](float time_s) { return std::cos(procgen::synth::cycle_rad * 100 * time_s); })};

TEST(Mixer, PitchPanAndEachBusesVolumeDoAsTheySay) {
  Mixer mixer;
  mixer.set_volume(Bus::music, 0.5F);
  mixer.play(hum, {0.4F, 2, -1});
  mixer.play(hum, {0.4F, 1, 1});
  mixer.play(hum, {0.4F, 3, -1}, Bus::music);
  const auto samples = render(mixer, 0.2);
  EXPECT_NEAR(level_at(samples, 200), 0.4, 0.01);
  EXPECT_NEAR(level_at(samples, 100), 0, 0.01);
  EXPECT_NEAR(level_at(samples, 300), 0.2, 0.01);
}

TEST(Mixer, ALoopThatStartsChangesAndStopsNeverClicks) {
  Mixer mixer;
  const AudioClip other = hum;
  Loop loop;
  int last = 0;
  for (const auto& [clip, volume] :
       {std::pair{&hum, 0.6F}, {&other, 0.6F}, {&other, 0.1F}, {&hum, 0.0F}}) {
    loop.set(mixer, *clip, {volume});
    for (const std::int16_t sample : render(mixer, 1.237))
      ASSERT_LT(std::abs(sample - std::exchange(last, sample)), 300);
  }
  EXPECT_EQ(last, 0);
}

TEST(Mixer, AFullHouseDoesNotClipOrSilenceTheCoDriverAndOldHandlesAreHarmless) {
  Mixer mixer;
  const Mixer::Handle old = mixer.play(hum);
  render(mixer, 1.1);
  const Mixer::Handle next = mixer.play(hum);
  mixer.stop(old);
  EXPECT_TRUE(mixer.is_playing(next));
  for (int voice = 0; std::cmp_less(voice, Mixer::voice_count); ++voice) mixer.play(hum);
  EXPECT_TRUE(mixer.is_playing(mixer.play(hum, {}, Bus::speech)));
  for (const std::int16_t sample : render(mixer, 0.2)) ASSERT_LT(std::abs(sample), 31'000);
}

TEST(SpatialAudio, AnApproachingCarIsSharpByDopplerAndAFarOneIsDullAndMostlyEcho) {
  const VoiceParams coming = spatialise({20, 0, 0}, {-34.3F, 0, 0}, {});
  EXPECT_NEAR(coming.pitch, 1 / 0.9, 1e-3);
  EXPECT_GT(coming.pan, 0.5);
  const VoiceParams distant = spatialise({0, 0, 300}, {}, {});
  EXPECT_LT(distant.volume, coming.volume / 5);
  EXPECT_LT(distant.cutoff_hz, 2000);
  EXPECT_GT(distant.send, 3 * coming.send);
  EXPECT_EQ(spatialise({0, 0, 701}, {}, {}).volume, 0);
}

}  // namespace
}  // namespace hairpin::audio
