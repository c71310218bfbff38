#include "platform/sound_files.h"

#include <fcntl.h>
#include <sndfile.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <vector>

#include "core/error.h"
#include "platform/native/process.h"

namespace hairpin::platform {
namespace {

/// Lets libsndfile read bytes in memory as a file.
struct SoundBytes {
  std::string_view bytes;
  sf_count_t position = 0;

  static SoundBytes& of(void* self) { return *static_cast<SoundBytes*>(self); }
  static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t log(void* self) { return of(self).position; }
  static sf_count_t seek(sf_count_t offset, int origin, void* self) {
    const sf_count_t from = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? log(self) : size(self);
    return of(self).position = from + std::clamp(offset, -from, size(self) - from);
  }
  static sf_count_t read(void* out, sf_count_t count, void* self) {
    const auto copied =
        static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(out), count, log(self)));
    of(self).position += copied;
    return copied;
  }
};

/// Bytes that libsndfile has opened. `file` is null if it could not.
struct OpenSound {
  explicit OpenSound(std::string_view bytes)
      : source{bytes}, file(sf_open_virtual(&callbacks, SFM_READ, &info, &source), sf_close) {}

  SoundBytes source;
  SF_VIRTUAL_IO callbacks{SoundBytes::size, SoundBytes::seek, SoundBytes::read, nullptr,
                          SoundBytes::log};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file;
};

/// libsndfile's MP3 decoder prints warnings to standard error, and has no option to stop that.
class MutedStandardError {
 public:
  MutedStandardError() : saved_(dup(fileno(stderr))) {
    const int sink = saved_ < 0 ? -1 : open(null_device, O_WRONLY);
    if (sink < 0) return;
    dup2(sink, fileno(stderr));
    close(sink);
  }
  MutedStandardError(const MutedStandardError&) = delete;
  MutedStandardError& operator=(const MutedStandardError&) = delete;
  ~MutedStandardError() {
    if (saved_ < 0) return;
    dup2(saved_, fileno(stderr));
    close(saved_);
  }

 private:
  int saved_;
};

/// Mixes down to at most `max_channels`, and stops soon after `longest_s`. Returns no channels if
/// the data cannot be decoded.
Music decode_sound(std::string_view bytes, int max_channels, int longest_s) {
  constexpr int highest_rate_hz = 768'000;
  constexpr std::size_t max_frames = 64 << 20;
  constexpr sf_count_t block_frames = 1024;
  OpenSound sound(bytes);
  const SF_INFO& info = sound.info;
  if (!sound.file || info.samplerate > highest_rate_hz) return {};

  const int kept = std::min(info.channels, max_channels);
  const float gain = static_cast<float>(kept) / info.channels;
  Music channels(kept, {.rate_hz = info.samplerate});
  std::vector<float> block(block_frames * info.channels);
  while (channels.front().seconds() <= longest_s && channels.front().samples.size() < max_frames) {
    const sf_count_t frames = sf_readf_float(sound.file.get(), block.data(), block_frames);
    if (frames <= 0) break;
    const std::size_t first = channels.front().samples.size();
    for (AudioClip& channel : channels) channel.samples.resize(first + frames);
    for (sf_count_t index = 0; index < frames * info.channels; ++index) {
      if (!std::isfinite(block[index])) return {};
      channels[index % info.channels % kept].samples[first + index / info.channels] +=
          std::clamp(block[index], -4.0F, 4.0F) * gain;
    }
  }
  return channels.front().samples.empty() ? Music() : channels;
}

}  // namespace

PartDecoder open_recording(std::string_view bytes, const std::string& file_name) {
  const auto sound = std::make_shared<OpenSound>(bytes);
  if (!sound->file || sound->info.channels != 1)
    throw Error("{}: this is not a mono Ogg Opus sound", file_name);
  return [sound](double from_s, double to_s) {
    const int rate_hz = sound->info.samplerate;
    AudioClip part{.rate_hz = rate_hz};
    if (sf_seek(sound->file.get(), std::lround(from_s * rate_hz), SEEK_SET) < 0) return part;
    part.samples.resize(std::lround((to_s - from_s) * rate_hz));
    part.samples.resize(
        sf_readf_float(sound->file.get(), part.samples.data(), std::ssize(part.samples)));
    return part;
  };
}

Music decode_music(std::string_view bytes) {
  constexpr std::size_t max_music_bytes = 32 << 20;
  constexpr int longest_music_s = 3600;
  return bytes.size() > max_music_bytes ? Music() : decode_sound(bytes, 2, longest_music_s);
}

AudioClip decode_clip(std::string_view bytes, const std::string& file_name) {
  constexpr int longest_clip_s = 10;
  const MutedStandardError muted;
  Music channels = decode_sound(bytes, 1, longest_clip_s);
  if (channels.empty())
    throw Error("{}: this is not a WAV, Ogg Vorbis, Opus, FLAC or MP3 sound, or it is damaged",
                file_name);
  if (channels.front().seconds() > longest_clip_s)
    throw Error("{}: a word's clip may last at most {} s", file_name, longest_clip_s);
  return std::move(channels.front());
}

}  // namespace hairpin::platform
