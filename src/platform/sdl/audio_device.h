#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace hairpin::platform {

/// The audio output device. While there is none, it requests no samples. A lost device is reopened.
class AudioDevice {
 public:
  AudioDevice();
  AudioDevice(const AudioDevice&) = delete;
  ~AudioDevice();

  /// Returns how many samples to queue to avoid an underrun before a frame `frame_s` from now.
  [[nodiscard]] std::size_t wanted_samples(double frame_s);
  void queue(std::span<const std::int16_t> samples) const;

 private:
  void open();

  std::uint32_t device_ = 0;
  bool had_one_ = false;
  double lost_s_ = 0;
};

}  // namespace hairpin::platform
