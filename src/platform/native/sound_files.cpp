#include "platform/sound_files.h"

#include <fcntl.h>
#include <sndfile.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <memory>

#include "core/error.h"
#include "platform/native/process.h"
#include "platform/native/sound_decoder.h"

namespace hairpin::platform {
namespace {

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
