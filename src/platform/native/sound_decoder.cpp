#include "platform/native/sound_decoder.h"

#include <cmath>
#include <cstddef>
#include <vector>

#include "platform/sound_files.h"

namespace hairpin::platform {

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

Music decode_music(std::string_view bytes) {
  constexpr std::size_t max_music_bytes = 32 << 20;
  constexpr int longest_music_s = 3600;
  return bytes.size() > max_music_bytes ? Music() : decode_sound(bytes, 2, longest_music_s);
}

}  // namespace hairpin::platform
