#include "procgen/sounds/synth.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "core/math/filters.h"
#include "core/math/random.h"
#include "core/math/tiling_noise.h"

namespace hairpin::procgen::synth {
namespace {

float signed_fraction(Random& random) {
  return static_cast<float>(static_cast<std::int32_t>(random.next())) * 0x1p-31F;
}

/// The filter is primed with the end of the signal, so that the result loops seamlessly.
Signal filtered(const Signal& signal, float hz, float resonance,
                float StateVariableFilter::Output::* output) {
  constexpr std::size_t warm_up_samples = 1500;
  StateVariableFilter filter;
  filter.tune(hz / rate_hz, resonance);
  for (const float sample : std::span(signal).last(std::min(warm_up_samples, signal.size())))
    filter(sample);
  Signal result(signal.size());
  // The offset keeps the filter above the denormal floats, which are slow.
  for (std::size_t index = 0; index < signal.size(); ++index)
    result[index] = filter(signal[index] + (index % 2 == 0 ? 1e-15F : -1e-15F)).*output;
  return result;
}

}  // namespace

Signal tone(float seconds, float hz) {
  return generate(seconds, [hz](float time_s) { return std::sin(cycle_rad * hz * time_s); });
}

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
  return filtered(signal, centre_hz, resonance, &StateVariableFilter::Output::band);
}

Signal low_pass(const Signal& signal, float corner_hz) {
  return filtered(signal, corner_hz, 0.7F, &StateVariableFilter::Output::low);
}

Signal decaying(Signal signal, float seconds) {
  const float kept = std::exp(-1 / (seconds * rate_hz));
  // The level stops short of zero, because denormal floats are slow.
  for (float level = 1; float& sample : signal) sample *= level = std::max(level * kept, 1e-6F);
  return signal;
}

Signal modulated(Signal signal, float per_second, float depth, std::uint64_t seed) {
  const int swells = std::max(static_cast<int>(per_second * signal.size() / rate_hz), 2);
  std::vector<float> dips(swells + 2);
  for (int swell = 0; swell < swells + 2; ++swell)
    dips[swell] = hash_noise(seed, swell % swells, 0);
  for (std::size_t index = 0; index < signal.size(); ++index) {
    const float place = static_cast<float>(index) * swells / signal.size();
    const int swell = static_cast<int>(place);
    signal[index] *= 1 - depth * glm::mix(dips[swell], dips[swell + 1], place - swell);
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

Signal layered(std::initializer_list<Layer> layers) {
  Signal sum(layers.begin()->signal.size());
  for (const Layer& layer : layers) add(sum, layer.signal, layer.peak);
  return sum;
}

Signal band_noise(float hz, float resonance, std::uint64_t seed) {
  return band_pass(white_noise(loop_s, seed), hz, resonance);
}

Signal grains(float per_second, float hz, float resonance, std::uint64_t seed) {
  return band_pass(crackle(loop_s, per_second, seed), hz, resonance);
}

Signal thud(float seconds, float hz, float decay_s) {
  const auto sine = [hz](float time_s) {
    return std::sin(cycle_rad * hz * (time_s + 0.02F * (1 - std::exp(-40 * time_s))));
  };
  return decaying(generate(seconds, sine), decay_s);
}

Signal burst(float seconds, float hz, float resonance, float decay_s, std::uint64_t seed) {
  return decaying(band_pass(white_noise(seconds, seed), hz, resonance), decay_s);
}

AudioClip as_loop(Signal signal, float loudness) {
  const float mean = std::accumulate(signal.begin(), signal.end(), 0.0F) / signal.size();
  for (float& sample : signal) sample -= mean;
  const float gain =
      loudness / std::sqrt(std::inner_product(signal.begin(), signal.end(), signal.begin(), 0.0F) /
                           signal.size());
  for (float& sample : signal) sample = soft_clip(sample * gain);
  return {std::move(signal), rate_hz};
}

AudioClip loop_of(std::initializer_list<Layer> layers) { return as_loop(layered(layers), 0.2F); }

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
