#pragma once

#include <vector>

namespace hairpin {

/// A mono sound, from -1 to 1.
struct Clip {
  std::vector<float> samples;
  int rate_hz = 22'050;

  [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / rate_hz; }
};

/// One clip, or a left and a right.
using Music = std::vector<Clip>;

/// All sound leaves the game at this rate, as left and right samples in turn.
inline constexpr int output_rate_hz = 44'100;

}  // namespace hairpin
