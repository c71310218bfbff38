#include "procgen/sounds/built_in_sounds.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "core/io/toml_value.h"
#include "core/jobs.h"
#include "core/math/tiling_noise.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen {
namespace synth {
namespace {

struct EngineTimbre {
  std::vector<float> beats;
  std::vector<float> exhaust_hz;
  float intake_hz, rasp;
};

std::vector<float> numbers_of(const TomlValue& list) {
  std::vector<float> numbers;
  for (const TomlValue& item : list.items()) numbers.push_back(item.number());
  return numbers;
}

/// Returns the pressure at the exhaust ports over whole four-stroke cycles. Each pulse varies a
/// little.
Signal firing_pulses(const EngineTimbre& timbre, float rpm, bool pulling) {
  const float cycle_s = 120 / rpm;
  const int cycles = static_cast<int>(std::lround(0.8F / cycle_s));
  const int cylinders = static_cast<int>(timbre.beats.size());
  const float apart_s = cycle_s / cylinders;
  const float unevenness = pulling ? 0.2F : 0.6F;
  Signal pulses(samples_in(cycles * cycle_s));
  const Signal pulse = generate(apart_s * 1.5F, [&](float time_s) {
    const float age = time_s / (apart_s * (pulling ? 0.09F : 0.16F));
    return age * std::exp(-age);
  });
  for (int firing = 0; firing < cycles * cylinders; ++firing) {
    const float beat = timbre.beats[firing % cylinders];
    add(pulses, pulse, beat * (1 - unevenness * hash_noise(141, firing, 0)),
        (firing + 0.12F * (1 - beat) + 0.03F * hash_noise(141, firing, 1)) * apart_s);
  }
  return pulses;
}

/// Returns the exterior loop, then the interior one.
std::array<AudioClip, 2> engine_loops(const EngineTimbre& timbre, float rpm, bool pulling) {
  const Signal pulses = firing_pulses(timbre, rpm, pulling);
  // Noise that is modulated by the pulses stands for turbulence.
  Signal gusts = white_noise(static_cast<float>(pulses.size()) / rate_hz, 142);
  std::ranges::transform(gusts, pulses, gusts.begin(), std::multiplies());

  const float load = pulling ? 1 : 0.4F;
  Signal exhaust(pulses.size());
  add(exhaust, band_pass(pulses, rpm / 120 * timbre.beats.size(), 0.8F), 0.4F);
  float level = 0.7F;
  for (const float hz : timbre.exhaust_hz)
    add(exhaust, band_pass(pulses, hz, 3.5F), std::exchange(level, level * (0.65F + 0.45F * load)));
  add(exhaust, band_pass(gusts, 1900, 0.8F), 0.9F * timbre.rasp * load);
  // Soft clipping gives the bark of a loud exhaust.
  for (float& sample : exhaust) sample = std::tanh(sample * (0.5F + timbre.rasp * load));

  Signal intake(pulses.size());
  add(intake, band_pass(pulses, timbre.intake_hz, 5), 0.6F);
  add(intake, band_pass(gusts, timbre.intake_hz * 2, 2), 0.5F);
  Signal cabin(pulses.size());
  add(cabin, low_pass(exhaust, 750), 1);
  add(cabin, intake, 0.7F * load);
  add(exhaust, intake, 0.22F * load);
  const float loudness = pulling ? 0.3F : 0.17F;
  return {as_loop(low_pass(exhaust, 4200), loudness), as_loop(cabin, loudness)};
}

}  // namespace
}  // namespace synth

std::shared_ptr<const content::EngineSounds> synthesise_engine(std::string_view car_class_name,
                                                               bool turbo) {
  const TomlValue table = TomlValue::from_asset("cars/engines.toml")[car_class_name];
  const synth::EngineTimbre timbre{synth::numbers_of(table["beats"]),
                                   synth::numbers_of(table["exhaust_hz"]),
                                   table["intake_hz"].number(), table["rasp"].number()};
  content::EngineSounds engine{.turbo = turbo};
  std::ranges::transform(
      std::array{1500.0F, 3600.0F, 6000.0F}, engine.bands.begin(), [&](float rpm) {
        auto pulling = run_async([&] { return synth::engine_loops(timbre, rpm, true); });
        return content::EngineSounds::Band{rpm, synth::engine_loops(timbre, rpm, false),
                                           pulling.get()};
      });
  return std::make_shared<const content::EngineSounds>(std::move(engine));
}

}  // namespace hairpin::procgen
