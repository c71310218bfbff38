#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <vector>

#include "core/clip.h"

// The few tools that all our sounds are made with.

namespace hairpin::synth {

inline constexpr int rate_hz = 22'050;
inline constexpr float cycle_rad = 2 * std::numbers::pi_v<float>;

using Signal = std::vector<float>;

[[nodiscard]] inline std::size_t samples_in(float seconds) {
  return std::lround(seconds * rate_hz);
}

/// `value_at` takes the time in seconds.
[[nodiscard]] Signal traced(float seconds, auto value_at) {
  Signal signal(samples_in(seconds));
  for (std::size_t index = 0; index < signal.size(); ++index)
    signal[index] = value_at(static_cast<float>(index) / rate_hz);
  return signal;
}

[[nodiscard]] Signal hiss(float seconds, std::uint64_t seed);
/// Single clicks of uneven size at random moments: grains, drops, splinters.
[[nodiscard]] Signal crackle(float seconds, float per_second, std::uint64_t seed);

// These filter a signal as if it went round and round, so that a loop has no join.
[[nodiscard]] Signal band_pass(const Signal& signal, float centre_hz, float sharpness);
[[nodiscard]] Signal low_pass(const Signal& signal, float corner_hz);

/// Dies away by a factor of e every `seconds`.
[[nodiscard]] Signal decaying(Signal signal, float seconds);
/// Swells and sinks at random, about `per_second` times a second, by `depth`.
[[nodiscard]] Signal wavering(Signal signal, float per_second, float depth, std::uint64_t seed);

/// Adds `part`, whose loudest sample becomes `peak`, from `at_s`. What overruns wraps to the start.
void add(Signal& sum, const Signal& part, float peak, float at_s = 0);

/// With the given root mean square, and its peaks rounded off.
[[nodiscard]] Clip as_loop(Signal signal, float loudness);
/// With the given peak, and no click at either end.
[[nodiscard]] Clip as_shot(const Signal& signal, float peak);

}  // namespace hairpin::synth
