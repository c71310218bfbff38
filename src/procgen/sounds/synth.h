#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <numbers>
#include <vector>

#include "core/audio_clip.h"

// The synthesis primitives that all built-in sounds are made with.

namespace hairpin::procgen::synth {

inline constexpr int rate_hz = 22'050;
inline constexpr float cycle_rad = 2 * std::numbers::pi_v<float>;

using Signal = std::vector<float>;

[[nodiscard]] inline std::size_t samples_in(float seconds) {
  return std::lround(seconds * rate_hz);
}

/// `value_at` takes the time in seconds.
[[nodiscard]] Signal generate(float seconds, auto value_at) {
  Signal signal(samples_in(seconds));
  for (std::size_t index = 0; index < signal.size(); ++index)
    signal[index] = value_at(static_cast<float>(index) / rate_hz);
  return signal;
}

[[nodiscard]] Signal tone(float seconds, float hz);
[[nodiscard]] Signal white_noise(float seconds, std::uint64_t seed);
/// Returns impulses of random size at random times, for gravel, rain drops or splinters.
[[nodiscard]] Signal crackle(float seconds, float per_second, std::uint64_t seed);

// These filter a signal circularly, so that a loop stays seamless.
[[nodiscard]] Signal band_pass(const Signal& signal, float centre_hz, float resonance);
[[nodiscard]] Signal low_pass(const Signal& signal, float corner_hz);

/// Applies an exponential decay with the time constant `seconds`.
[[nodiscard]] Signal decaying(Signal signal, float seconds);
/// Modulates the amplitude at random, about `per_second` times a second, by up to `depth`.
[[nodiscard]] Signal modulated(Signal signal, float per_second, float depth, std::uint64_t seed);

/// Mixes in `part` at `at_s`, normalised to `peak`. Samples past the end wrap to the start.
void add(Signal& sum, const Signal& part, float peak, float at_s = 0);

struct Layer {
  Signal signal;
  float peak;
};
/// Mixes signals, each normalised to its peak. The result has the length of the first.
[[nodiscard]] Signal layered(std::initializer_list<Layer> layers);

// These have the length of most loops.
inline constexpr float loop_s = 2;
[[nodiscard]] Signal band_noise(float hz, float resonance, std::uint64_t seed);
[[nodiscard]] Signal grains(float per_second, float hz, float resonance, std::uint64_t seed);

/// Returns a decaying sine that starts sharp, as a drum does.
[[nodiscard]] Signal thud(float seconds, float hz, float decay_s);
/// Returns a decaying burst of band-passed noise.
[[nodiscard]] Signal burst(float seconds, float hz, float resonance, float decay_s,
                           std::uint64_t seed);

/// Normalises to the RMS level `loudness`, and soft-clips the peaks.
[[nodiscard]] AudioClip as_loop(Signal signal, float loudness);
/// Does the same to layers, at the level that all loops of effects share.
[[nodiscard]] AudioClip loop_of(std::initializer_list<Layer> layers);
/// Normalises to `peak`, and fades both ends to avoid clicks.
[[nodiscard]] AudioClip as_one_shot(const Signal& signal, float peak);

}  // namespace hairpin::procgen::synth
