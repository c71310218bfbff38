#include "platform/sound_files.h"

#include <SDL.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>

#include "core/error.h"

#define OV_EXCLUDE_STATIC_CALLBACKS

namespace hairpin {
namespace {

constexpr std::size_t largest_clip_bytes = 4 << 20;
constexpr std::size_t most_clip_samples = 4 << 20;
constexpr int longest_clip_s = 10;

/// libvorbis checks each page's sum. stb_vorbis does not, and crashes on some damaged files.
Clip decode_vorbis(std::string_view bytes) {
  const auto nothing_more = [](void*, std::size_t, std::size_t, void*) { return std::size_t{0}; };
  OggVorbis_File file;
  if (ov_open_callbacks(&bytes, &file, bytes.data(), static_cast<long>(bytes.size()),
                        {.read_func = nothing_more}) != 0)
    return {};
  Clip clip{.rate_hz = static_cast<int>(ov_info(&file, -1)->rate)};
  while (clip.samples.size() < most_clip_samples) {
    float** channels = nullptr;
    const long count = ov_read_float(&file, &channels, 4096, nullptr);
    if (count <= 0) break;
    const std::span<float*> all(channels, ov_info(&file, -1)->channels);
    for (long index = 0; index < count; ++index) {
      float& sample = clip.samples.emplace_back();
      for (const float* channel : all) sample += channel[index] / all.size();
    }
  }
  ov_clear(&file);
  return clip;
}

/// SDL frees what it keeps for each thread only on the threads that it started itself.
struct SdlOnThisThread {
  SdlOnThisThread() = default;
  SdlOnThisThread(const SdlOnThisThread&) = delete;
  SdlOnThisThread& operator=(const SdlOnThisThread&) = delete;
  ~SdlOnThisThread() { SDL_TLSCleanup(); }
};

/// In as many channels as it has, up to `most_channels`.
Music decode_wav(std::string_view bytes, int most_channels) {
  thread_local const SdlOnThisThread tidy;
  SDL_AudioSpec spec;
  Uint8* data = nullptr;
  Uint32 size = 0;
  if (SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &spec,
                     &data, &size) == nullptr)
    return {};
  const std::unique_ptr<Uint8, void (*)(Uint8*)> owner(data, SDL_FreeWAV);
  Music channels(std::min<int>(spec.channels, most_channels), {.rate_hz = spec.freq});
  const std::unique_ptr<SDL_AudioStream, void (*)(SDL_AudioStream*)> stream(
      SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, channels.size(),
                         spec.freq),
      SDL_FreeAudioStream);
  if (!stream || SDL_AudioStreamPut(stream.get(), data, static_cast<int>(size)) != 0) return {};
  SDL_AudioStreamFlush(stream.get());
  std::array<float, 4096> piece{};
  for (int got = 0; (got = SDL_AudioStreamGet(stream.get(), piece.data(), sizeof piece)) > 0;) {
    for (std::size_t index = 0; index < got / sizeof(float); ++index)
      channels[index % channels.size()].samples.push_back(piece[index]);
  }
  return channels;
}

bool is_sound(const Clip& clip) {
  return !clip.samples.empty() &&
         std::ranges::all_of(clip.samples, [](float sample) { return std::abs(sample) < 4; });
}

}  // namespace

Music decode_music(std::string_view bytes) {
  constexpr std::size_t largest_music_bytes = 32 << 20;
  Music channels = bytes.size() > largest_music_bytes ? Music() : decode_wav(bytes, 2);
  return std::ranges::all_of(channels, is_sound) ? channels : Music();
}

Clip decode_clip(std::string_view bytes, const std::string& file_name) {
  if (bytes.size() > largest_clip_bytes)
    throw Error("{}: a word's clip may be at most 4 MB", file_name);
  Music channels = bytes.starts_with("OggS") ? Music{decode_vorbis(bytes)} : decode_wav(bytes, 1);
  if (channels.empty() || !is_sound(channels.front()))
    throw Error("{}: this is not a WAV or Ogg Vorbis sound", file_name);
  Clip clip = std::move(channels.front());
  if (clip.seconds() > longest_clip_s)
    throw Error("{}: a word's clip may last at most {} s", file_name, longest_clip_s);
  return clip;
}

}  // namespace hairpin
