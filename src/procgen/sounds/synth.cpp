#include "procgen/sounds/synth.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/math/random.h"
#include "core/math/tiling_noise.h"

namespace hairpin::procgen::synth {
namespace {

float signed_fraction(Random& random) {
  return static_cast<float>(static_cast<std::int32_t>(random.next())) * 0x1p-31F;
}

/// A state-variable filter. It is primed with the end of the signal, so that the result loops
/// seamlessly.
Signal filtered(const Signal& signal, float hz, float resonance, bool band) {
  constexpr std::size_t warm_up_samples = 1500;
  const float gain = std::tan(cycle_rad / 2 * hz / rate_hz);
  const float scale = 1 / (1 + gain * (gain + 1 / resonance));
  float band_state = 0;
  float low_state = 0;
  const auto pass = [&](float sample) {
    const float band_out = scale * (band_state + gain * (sample - low_state));
    const float low_out = low_state + gain * band_out;
    band_state = 2 * band_out - band_state;
    low_state = 2 * low_out - low_state;
    return band ? band_out : low_out;
  };
  std::for_each(signal.end() - std::min(warm_up_samples, signal.size()), signal.end(), pass);
  Signal result;
  result.reserve(signal.size());
  for (const float sample : signal) result.push_back(pass(sample));
  return result;
}

}  // namespace

Signal white_noise(float seconds, std::uint64_t seed) {
  Random random{seed};
  return generate(seconds, [&](float) { return signed_fraction(random); });
}

Signal crackle(float seconds, float per_second, std::uint64_t seed) {
  Random random{seed};
  Signal signal(samples_in(seconds));
  for (int left = static_cast<int>(seconds * per_second); left > 0; --left) {
    const float size = signed_fraction(random);
    signal[random.below(static_cast<int>(signal.size()))] += size * std::abs(size);
  }
  return signal;
}

Signal band_pass(const Signal& signal, float centre_hz, float resonance) {
  return filtered(signal, centre_hz, resonance, true);
}

Signal low_pass(const Signal& signal, float corner_hz) {
  return filtered(signal, corner_hz, 0.7F, false);
}

Signal decaying(Signal signal, float seconds) {
  const float kept = std::exp(-1 / (seconds * rate_hz));
  // The level stops short of zero, because denormal floats are slow.
  for (float level = 1; float& sample : signal) sample *= level = std::max(level * kept, 1e-6F);
  return signal;
}

Signal modulated(Signal signal, float per_second, float depth, std::uint64_t seed) {
  const int swells = std::max(static_cast<int>(per_second * signal.size() / rate_hz), 2);
  for (std::size_t index = 0; index < signal.size(); ++index) {
    const float place = static_cast<float>(index) * swells / signal.size();
    const int swell = static_cast<int>(place);
    signal[index] *= 1 - depth * glm::mix(hash_noise(seed, swell % swells, 0),
                                          hash_noise(seed, (swell + 1) % swells, 0), place - swell);
  }
  return signal;
}

void add(Signal& sum, const Signal& part, float peak, float at_s) {
  const auto [lowest, highest] = std::ranges::minmax(part);
  const float gain = peak / std::max({-lowest, highest, 1e-9F});
  std::size_t index = samples_in(at_s) % sum.size();
  for (const float sample : part) {
    sum[index] += sample * gain;
    if (++index == sum.size()) index = 0;
  }
}

AudioClip as_loop(Signal signal, float loudness) {
  const float mean = std::accumulate(signal.begin(), signal.end(), 0.0F) / signal.size();
  for (float& sample : signal) sample -= mean;
  const float gain =
      loudness / std::sqrt(std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0F) /
                           signal.size());
  for (float& sample : signal)
    sample = sample * gain / std::sqrt(1 + sample * gain * sample * gain);
  return {std::move(signal), rate_hz};
}

AudioClip as_one_shot(const Signal& signal, float peak) {
  constexpr float rise_samples = 24;
  Signal shot(signal.size());
  add(shot, signal, peak);
  for (std::size_t index = 0; index < shot.size(); ++index) {
    shot[index] *=
        std::min({index / rise_samples, 5.0F * (shot.size() - 1 - index) / shot.size(), 1.0F});
  }
  return {std::move(shot), rate_hz};
}

}  // namespace hairpin::procgen::synth
