#include "procgen/sounds/bank_parts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/math/filters.h"
#include "core/math/tiling_noise.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen::synth {
namespace {

/// Returns one note of a call, which swells and fades. `hz_at` takes the fraction of it that has
/// passed, and `wave` the fraction of a cycle.
Signal syllable(float seconds, auto hz_at, auto wave) {
  float phase = 0;
  return generate(seconds, [&](float time_s) {
    const float fraction = time_s / seconds;
    phase += hz_at(fraction) / rate_hz;
    if (phase >= 1) phase -= 1;
    return wave(phase) * std::min({10 * fraction, 3 * (1 - fraction), 1.0F});
  });
}
float pure_wave(float phase) { return std::sin(cycle_rad * phase); }
/// This has every harmonic, as the pulses of a larynx or a reed do.
float buzzing_wave(float phase) { return (1 - phase) * (1 - phase) * std::min(phase * 25, 1.0F); }

Signal glide(float seconds, float from_hz, float to_hz, float arch_hz, auto wave) {
  const auto hz_at = [=](float fraction) {
    return from_hz + (to_hz - from_hz) * fraction + 4 * arch_hz * fraction * (1 - fraction);
  };
  return syllable(seconds, hz_at, wave);
}

/// A species repeats one or two kinds of chirp, and ends on a flourish.
AudioClip song(std::uint64_t seed) {
  WhiteNoise random{static_cast<std::uint32_t>(mix_bits(seed))};
  const float hz = random.between(2300, 4600);
  Signal sum(samples_in(2));
  float at_s = 0;
  for (int motif = 0; motif < 3 && at_s < 1.3F; ++motif) {
    const float seconds = motif == 2 ? 0.22F : random.between(0.035F, 0.13F);
    const float from_hz = hz * random.between(0.8F, 1.35F);
    const float to_hz = hz * random.between(0.7F, 1.25F);
    const Signal chirp = glide(seconds, from_hz, to_hz, random.between(-500, 800), pure_wave);
    const float apart_s = seconds * random.between(1.3F, 1.9F);
    for (float sung_s = 0; sung_s < (motif == 2 ? 0.1F : 0.5F);) {
      add(sum, chirp, 0.6F + sung_s, at_s + sung_s);
      sung_s += apart_s;
    }
    at_s += 0.62F;
  }
  return as_one_shot(sum, 0.9F);
}

void add_wildlife(content::SoundBank& bank) {
  for (std::size_t species = 0; species < bank.birdsong.size(); ++species)
    bank.birdsong[species] = song(200 + species);
  Signal caws(samples_in(1.7F));
  const Signal rasping = modulated(glide(0.28F, 430, 360, 50, buzzing_wave), 140, 0.9F, 210);
  for (const float at_s : {0.0F, 0.48F, 1.0F}) add(caws, band_pass(rasping, 1400, 2), 1, at_s);
  bank.crow = as_one_shot(caws, 0.9F);
  Signal hoots(samples_in(2.4F));
  add(hoots, glide(0.5F, 700, 640, 60, pure_wave), 1);
  add(hoots, modulated(glide(0.9F, 690, 610, 70, pure_wave), 18, 0.8F, 211), 1, 1.05F);
  bank.owl = as_one_shot(hoots, 0.5F);
  Signal chirps(samples_in(loop_s));
  for (const auto& [hz, count] : {std::pair{4400.0F, 5}, {4900.0F, 6}}) {
    const Signal stroke = glide(0.018F, hz, hz - 150, 0, pure_wave);
    for (int chirp = 0; chirp < 3 * count; ++chirp) {
      const int group = chirp / 3;
      add(chirps, stroke, 1, group * loop_s / count + 0.03F * (chirp % 3));
    }
  }
  bank.crickets = as_loop(chirps, 0.2F);
}

/// Formant synthesis of many people, who each hold a vowel for about `syllable_s` at a time.
Signal voices(float seconds, float hz, float syllable_s, int syllables, std::uint32_t seed) {
  constexpr std::array<std::array<float, 3>, 3> vowels{
      {{780, 1250, 2700}, {560, 1850, 2600}, {480, 880, 2500}}};
  WhiteNoise random{seed};
  Signal sum(samples_in(seconds));
  for (const auto& formants_hz : vowels) {
    Signal larynxes = layered({{white_noise(seconds, random.state), 0.3F}});
    for (int count = 0; count < syllables; ++count) {
      const float own_hz = hz * random.between(0.75F, 2);
      const float length_s = syllable_s * random.between(0.5F, 1.5F);
      const float end_hz = own_hz * random.between(0.7F, 1);
      const Signal shout = glide(length_s, own_hz, end_hz, 0.15F * own_hz, buzzing_wave);
      const float level = random.between(0.3F, 1);
      add(larynxes, shout, level, random.between(0, seconds));
    }
    for (float level = 1; const float formant_hz : formants_hz)
      add(sum, band_pass(larynxes, formant_hz, 5), std::exchange(level, level * 0.55F));
  }
  return sum;
}

void add_crowds(content::SoundBank& bank) {
  constexpr float seconds = 3.5F;
  bank.murmur = loop_of({{low_pass(voices(seconds, 115, 0.17F, 26, 220), 1800), 1}});
  const Signal claps = band_pass(crackle(seconds, 60, 221), 1500, 4);
  bank.cheering = loop_of({{voices(seconds, 250, 1, 12, 222), 1}, {claps, 0.8F}});
  Signal twice(samples_in(0.9F));
  add(twice, glide(0.18F, 1900, 3000, 200, pure_wave), 1);
  add(twice, glide(0.5F, 2100, 1700, 900, pure_wave), 1, 0.26F);
  const Signal horn = layered({{glide(0.8F, 440, 432, 6, buzzing_wave), 1},
                               {glide(0.8F, 553, 545, 6, buzzing_wave), 0.8F}});
  bank.whistles = {
      as_one_shot(glide(0.7F, 2200, 2500, 650, pure_wave), 0.6F), as_one_shot(twice, 0.6F),
      as_one_shot(modulated(glide(0.6F, 3050, 3000, 60, pure_wave), 70, 0.9F, 223), 0.7F),
      as_one_shot(band_pass(horn, 1300, 0.9F), 0.9F)};
}

/// Noise swells and falls in pitch, as the Doppler effect would have it.
AudioClip pass_by(float hz, std::uint32_t seed) {
  constexpr float loudest_s = 0.08F, width_s = 0.035F;
  WhiteNoise noise{seed};
  StateVariableFilter filter;
  const Signal rush = generate(0.3F, [&](float time_s) {
    const float past = (time_s - loudest_s) / width_s;
    filter.tune(hz * (1 - 0.4F * soft_clip(past)) / rate_hz, 1.3F);
    return filter(noise()).band / (1 + past * past) * std::min(time_s / width_s, 1.0F);
  });
  return as_one_shot(rush, 0.9F);
}

}  // namespace

void add_place_sounds(content::SoundBank& bank) {
  constexpr float wind_s = 4;
  bank.wind =
      loop_of({{modulated(band_pass(white_noise(wind_s, 37), 380, 0.7F), 2, 0.6F, 38), 1},
               {modulated(band_pass(white_noise(wind_s, 39), 1100, 3), 1.5F, 0.9F, 40), 0.25F}});
  bank.rain = loop_of({{grains(900, 4200, 0.8F, 41), 1},
                       {grains(70, 1400, 7, 42), 0.6F},
                       {band_noise(5200, 0.5F, 43), 0.3F}});
  const Signal rumble = layered({{low_pass(white_noise(4.5F, 98), 130), 1},
                                 {decaying(low_pass(white_noise(4.5F, 99), 1100), 0.3F), 0.7F}});
  bank.thunder = as_one_shot(decaying(modulated(rumble, 7, 0.8F, 100), 1.5F), 0.9F);
  bank.pass_bys = {pass_by(900, 230), pass_by(1250, 231), pass_by(1650, 232)};
  add_wildlife(bank);
  add_crowds(bank);
}

}  // namespace hairpin::procgen::synth
