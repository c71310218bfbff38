#include "export/encoders.h"

#include <string_view>

#include "core/audio_clip.h"
#include "core/io/serialise.h"

namespace hairpin::exporter {

std::string encode_wav(std::span<const std::int16_t> samples) {
  std::string bytes;
  const auto chunk = [&](std::string_view tag, auto... fields) {
    bytes += tag;
    append_bytes(bytes, fields...);
  };
  constexpr std::uint16_t pcm = 1;
  constexpr std::uint16_t channels = 2;
  constexpr std::uint16_t frame_bytes = 4;
  const auto size = static_cast<std::uint32_t>(samples.size_bytes());
  chunk("RIFF", size + 36);
  chunk("WAVEfmt ", 16, pcm, channels, output_rate_hz, output_rate_hz * frame_bytes, frame_bytes,
        std::uint16_t{16});
  chunk("data", size);
  for (const std::int16_t sample : samples) append_bytes(bytes, sample);
  return bytes;
}

}  // namespace hairpin::exporter
