#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <span>

namespace hairpin::platform {

/// The audio output device. It asks for samples on a thread of its own, so no slow frame can
/// interrupt the sound.
class AudioDevice {
 public:
  /// `mix` fills a buffer with interleaved stereo. It is not called while there is no device.
  explicit AudioDevice(std::function<void(std::span<std::int16_t>)> mix);
  AudioDevice(const AudioDevice&) = delete;
  ~AudioDevice();

  /// Call this once per frame. While there is no device, it looks for one every few seconds.
  void reconnect(std::chrono::nanoseconds elapsed);
  [[nodiscard]] bool is_playing() const;

 private:
  void open();

  std::function<void(std::span<std::int16_t>)> mix_;
  std::uint32_t device_ = 0;
  std::chrono::nanoseconds silent_for_{};
};

}  // namespace hairpin::platform
