#pragma once

#include <cstddef>
#include <vector>

namespace hairpin {

/// A mono sound, with samples from -1 to 1.
struct AudioClip {
  std::vector<float> samples;
  int rate_hz = 22'050;
  /// A loop returns to this sample, so whatever comes before it is heard only once.
  std::size_t loop_start = 0;

  [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / rate_hz; }
};

/// One mono clip, or a left and a right channel.
using Music = std::vector<AudioClip>;

/// The sample rate of all audio output, which is interleaved stereo.
inline constexpr int output_rate_hz = 44'100;

}  // namespace hairpin
