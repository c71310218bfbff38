#include "platform/sound_files.h"

#include <ogg/ogg.h>
#include <opus.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "core/error.h"

// The browser decodes only the built-in voices, which are mono Ogg Opus.

namespace hairpin::platform {
namespace {

/// Returns the packets of a file that has one stream, up to any damage.
std::vector<std::string> ogg_packets(std::string_view bytes) {
  ogg_sync_state pages;
  ogg_sync_init(&pages);
  const auto size = static_cast<long>(bytes.size());
  if (char* buffer = ogg_sync_buffer(&pages, size)) bytes.copy(buffer, bytes.size());
  ogg_sync_wrote(&pages, size);
  std::vector<std::string> packets;
  ogg_stream_state stream{};
  for (ogg_page page; ogg_sync_pageout(&pages, &page) == 1;) {
    if (ogg_stream_check(&stream) != 0) ogg_stream_init(&stream, ogg_page_serialno(&page));
    ogg_stream_pagein(&stream, &page);
    for (ogg_packet packet; ogg_stream_packetout(&stream, &packet) == 1;)
      packets.emplace_back(reinterpret_cast<const char*>(packet.packet), packet.bytes);
  }
  ogg_stream_clear(&stream);
  ogg_sync_clear(&pages);
  return packets;
}

/// The packets of an Ogg Opus file, each of which lasts as long as the first.
class OpusRecording {
 public:
  OpusRecording(std::string_view bytes, const std::string& file_name)
      : packets_(ogg_packets(bytes)) {
    constexpr int header_rate_hz = 48'000;
    constexpr std::size_t header_packets = 2, pre_skip_at = 10;
    if (packets_.size() <= header_packets || !packets_[0].starts_with("OpusHead") ||
        packets_[0].size() < pre_skip_at + 2)
      throw Error("{}: this is not an Ogg Opus sound", file_name);
    const unsigned char* delay = data_of(0) + pre_skip_at;
    pre_skip_ = (delay[0] + 256 * delay[1]) * rate_hz / header_rate_hz;
    packets_.erase(packets_.begin(), packets_.begin() + header_packets);
    packet_samples_ = opus_packet_get_nb_samples(data_of(0), size_of(0), rate_hz);
    if (packet_samples_ <= 0) throw Error("{}: it is damaged", file_name);
  }

  [[nodiscard]] AudioClip decode(double from_s, double to_s) const {
    // A decoder that starts in the middle needs this long to converge.
    constexpr int pre_roll = rate_hz * 80 / 1000;
    const int first = pre_skip_ + static_cast<int>(std::lround(from_s * rate_hz));
    const int end = first + static_cast<int>(std::lround((to_s - from_s) * rate_hz));
    const std::unique_ptr<OpusDecoder, void (*)(OpusDecoder*)> decoder(
        opus_decoder_create(rate_hz, 1, nullptr), opus_decoder_destroy);
    AudioClip part{.rate_hz = rate_hz};
    std::vector<float> frame(packet_samples_);
    for (int packet = std::max(first - pre_roll, 0) / packet_samples_;
         decoder && packet < std::ssize(packets_) && packet * packet_samples_ < end; ++packet) {
      if (opus_decode_float(decoder.get(), data_of(packet), size_of(packet), frame.data(),
                            packet_samples_, 0) != packet_samples_)
        break;
      const auto within = [&](int sample) {
        return frame.begin() + std::clamp(sample - packet * packet_samples_, 0, packet_samples_);
      };
      part.samples.insert(part.samples.end(), within(first), within(end));
    }
    return part;
  }

 private:
  static constexpr int rate_hz = 12'000;

  [[nodiscard]] const unsigned char* data_of(int packet) const {
    return reinterpret_cast<const unsigned char*>(packets_[packet].data());
  }
  [[nodiscard]] opus_int32 size_of(int packet) const {
    return static_cast<opus_int32>(packets_[packet].size());
  }

  std::vector<std::string> packets_;
  int pre_skip_ = 0;  ///< The encoder's delay, which comes before the sound.
  int packet_samples_ = 0;
};

}  // namespace

AudioClip decode_clip(std::string_view /*bytes*/, const std::string& file_name) {
  throw Error("{}: this version of the game cannot read sound files", file_name);
}

PartDecoder open_recording(std::string_view bytes, const std::string& file_name) {
  return std::bind_front(&OpusRecording::decode,
                         std::make_shared<const OpusRecording>(bytes, file_name));
}

}  // namespace hairpin::platform
