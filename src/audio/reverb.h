#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "core/math/filters.h"

namespace hairpin::audio {

/// How a place answers a sound.
struct Acoustics {
  struct Reflection {
    float delay_s = 0.03F;  ///< It is at most 0.5 s.
    float gain = 0;
  };

  std::array<Reflection, 2> sides;  ///< The echoes of the walls on the left and on the right.
  float diffuse = 0;                ///< The gain of the reverberation.
  float decay_s = 1;                ///< The time in which that fades by 60 dB.
  float valley = 0;                 ///< The gain of the late echoes from far hillsides.
};

/// Renders `Acoustics` with taps on a delay line, and a feedback delay network.
class Reverb {
 public:
  Reverb();

  /// The sound eases towards these.
  Acoustics acoustics;

  /// Adds the reflections of `sent` to `sum`, which has the same length.
  void process(std::span<const float> sent, std::span<glm::vec2> sum);

 private:
  static constexpr std::size_t line_count = 8;

  struct Line {
    std::vector<float> samples;
    std::size_t cursor = 0;
    OnePole damping;
    float feedback = 0;
  };
  /// A wall's delay changes by cross-fading, because sliding it would bend the pitch.
  struct WallTap {
    std::size_t from = 0, to = 0;
    OnePole gain, tone;
  };

  void retarget();
  [[nodiscard]] float delayed(std::size_t samples) const {
    return history_[(now_ - samples) & (history_.size() - 1)];
  }
  [[nodiscard]] glm::vec2 wall_echoes();
  [[nodiscard]] glm::vec2 valley_echoes();
  [[nodiscard]] glm::vec2 reverberate(float sample);

  std::vector<float> history_;
  std::size_t now_ = 0;
  std::array<WallTap, 2> walls_;
  std::array<Line, line_count> lines_;
  std::array<OnePole, 2> valley_tones_;
  OnePole bass_, diffuse_, valley_;
};

}  // namespace hairpin::audio
