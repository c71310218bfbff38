#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>

#include "core/audio_clip.h"

namespace hairpin {

/// Returns the amplitude of the left channel at one frequency, from 0 to 1.
inline double level_at(std::span<const std::int16_t> samples, double hz) {
  double along = 0;
  double across = 0;
  for (std::size_t index = 0; index < samples.size(); index += 2) {
    const double phase_rad = std::numbers::pi * hz * index / output_rate_hz;
    along += samples[index] * std::cos(phase_rad);
    across += samples[index] * std::sin(phase_rad);
  }
  return std::hypot(along, across) * 4 / samples.size() / 32768;
}

}  // namespace hairpin
