#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

// Signal processing that works one sample at a time. Frequencies are fractions of the sample rate.

namespace hairpin {

/// A one-pole low-pass filter.
struct OnePole {
  float value = 0;

  [[nodiscard]] static float coefficient(float frequency) {
    return 1 - std::exp(-2 * std::numbers::pi_v<float> * frequency);
  }
  float low_pass(float sample, float coefficient) {
    return value += (sample - value) * coefficient;
  }
  float high_pass(float sample, float coefficient) {
    return sample - low_pass(sample, coefficient);
  }
};

/// A two-pole filter that stays stable while it is being tuned.
class StateVariableFilter {
 public:
  struct Output {
    float low, band;  ///< The band-pass output has a gain of 1 at its centre.
  };

  void tune(float frequency, float resonance) {
    gain_ = std::tan(std::numbers::pi_v<float> * frequency);
    damping_ = 1 / resonance;
    scale_ = 1 / (1 + gain_ * (gain_ + damping_));
  }
  Output operator()(float sample) {
    const float band = scale_ * (band_state_ + gain_ * (sample - low_state_));
    const float low = low_state_ + gain_ * band;
    band_state_ = 2 * band - band_state_;
    low_state_ = 2 * low - low_state_;
    return {low, band * damping_};
  }

 private:
  float gain_ = 0, damping_ = 1, scale_ = 1, band_state_ = 0, low_state_ = 0;
};

/// Cheap white noise, from a linear congruential generator.
struct WhiteNoise {
  std::uint32_t state = 1;

  /// Returns a value from -1 to 1.
  float operator()() {
    state = state * 1'664'525U + 1'013'904'223U;
    return static_cast<float>(static_cast<std::int32_t>(state)) * 0x1p-31F;
  }
  float between(float low, float high) { return low + (high - low) * ((*this)() + 1) / 2; }
  bool chance(float probability) { return between(0, 1) < probability; }
  const auto& pick(const auto& choices) {
    (*this)();
    return choices[(state >> 16) % choices.size()];
  }
};

/// Saturates smoothly towards -1 and 1.
[[nodiscard]] inline float soft_clip(float sample) {
  return sample / std::sqrt(1 + sample * sample);
}

}  // namespace hairpin
