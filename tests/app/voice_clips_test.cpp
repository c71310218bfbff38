#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/voices.h"
#include "core/io/files.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace hairpin::app {
namespace {

/// Writes half a second of a 440 Hz tone, in the last channel only.
void write_tone_clip(const std::string& path, int format, int rate_hz, int channels) {
  SF_INFO info{.samplerate = rate_hz, .channels = channels, .format = format};
  SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
  ASSERT_NE(file, nullptr) << path;
  std::vector<double> samples(rate_hz / 2 * channels);
  for (int frame = 0; frame < rate_hz / 2; ++frame)
    samples[(frame + 1) * channels - 1] =
        0.5 * std::sin(2 * std::numbers::pi * 440 * frame / rate_hz);
  sf_writef_double(file, samples.data(), rate_hz / 2);
  sf_close(file);
}

double clip_pitch_hz(const AudioClip& clip) {
  const int first = clip.rate_hz / 8;
  int rises = 0;
  for (int index = first; index < 3 * first; ++index)
    rises += clip.samples.at(index) < 0 && clip.samples.at(index + 1) >= 0 ? 1 : 0;
  return rises * 4;
}

TEST(VoiceClips, EachFormatIsHeardAtItsPitchAndABadClipCostsOnlyItsWord) {
  const ScratchFolder scratch;
  write_tone_clip(scratch / "one.WAV", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 192'000, 6);
  write_tone_clip(scratch / "two.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1);
  write_tone_clip(scratch / "three.ogg", SF_FORMAT_OGG | SF_FORMAT_OPUS, 48'000, 2);
  write_tone_clip(scratch / "four.Flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 96'000, 2);
  write_tone_clip(scratch / "Five.MP3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44'100, 2);
  write_tone_clip(scratch / "six.oga", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 22'050, 1);
  write_file(scratch / "six.aup3", "an editor's project");
  write_file(scratch / "right.ogg", "not a sound");
  write_file(scratch / "left.m4a", "");
  write_file(scratch / "go.mp3",
             read_file(scratch / "Five.MP3").substr(0, 900) + std::string(3000, 'x'));

  testing::internal::CaptureStderr();
  const content::WordClips voice = load_voice_folder(scratch / "");
  const std::string told = testing::internal::GetCapturedStderr();
  for (const char* word : {"one", "two", "three", "four", "five", "six"}) {
    EXPECT_NEAR(voice.at(word).seconds(), 0.5, 0.03) << word;
    EXPECT_NEAR(clip_pitch_hz(voice.at(word)), 440, 5) << word;
  }
  EXPECT_FALSE(voice.contains("right"));
  const std::string first_line = told.substr(0, told.find('\n'));
  EXPECT_EQ(std::ranges::count(told, '\n'), 2)
      << "one line for bad clips, and one for missing words";
  EXPECT_THAT(first_line, testing::HasSubstr("right.ogg: this is not a WAV"));
  EXPECT_THAT(first_line, testing::HasSubstr("left.m4a"));
  EXPECT_THAT(told, testing::Not(testing::HasSubstr("aup3")));
}

}  // namespace
}  // namespace hairpin::app
