#include "procgen/sounds/bank_parts.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/math/tiling_noise.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen::synth {
namespace {

void add_tyres(content::SoundBank& bank) {
  bank.rolling = {
      loop_of({{band_noise(170, 1, 1), 1}, {band_noise(850, 1.6F, 2), 0.45F}}),
      // This is only the crunch under the tread. The stones that strike the car are one-shots.
      loop_of({{modulated(band_noise(120, 1, 3), 14, 0.8F, 4), 0.6F},
               {modulated(grains(420, 900, 1.2F, 5), 17, 0.8F, 105), 1},
               {grains(70, 2600, 2, 6), 0.7F}}),
      loop_of({{modulated(band_noise(80, 1, 8), 9, 0.85F, 9), 1},
               {modulated(band_noise(1700, 0.6F, 10), 16, 0.8F, 11), 0.35F}}),
      loop_of({{modulated(grains(900, 620, 2.5F, 12), 28, 0.75F, 13), 1},
               {band_noise(120, 1, 14), 0.35F},
               {band_noise(6500, 1, 15), 0.06F}}),
      loop_of({{modulated(band_noise(3600, 0.5F, 16), 8, 0.6F, 17), 1},
               {grains(120, 520, 12, 18), 0.7F},
               {band_noise(220, 1, 19), 0.6F}})};
  bank.skidding = {loop_of({{modulated(band_noise(930, 45, 20), 12, 0.4F, 21), 1},
                            {band_noise(1410, 50, 22), 0.55F},
                            {band_noise(1880, 40, 23), 0.35F},
                            {band_noise(1500, 0.7F, 24), 0.12F}}),
                   loop_of({{modulated(grains(1400, 1300, 0.9F, 25), 18, 0.75F, 26), 1},
                            {grains(110, 2300, 10, 27), 0.6F},
                            {band_noise(260, 1, 28), 0.35F}}),
                   loop_of({{modulated(band_noise(480, 0.7F, 29), 15, 0.7F, 30), 1},
                            {grains(300, 1900, 1, 31), 0.5F}}),
                   loop_of({{modulated(band_noise(4300, 0.9F, 32), 6, 0.3F, 33), 0.4F},
                            {grains(2000, 800, 1.5F, 34), 1}}),
                   loop_of({{modulated(band_noise(2100, 0.5F, 35), 11, 0.6F, 36), 1}})};
  bank.tyre_burst = as_one_shot(layered({{burst(0.9F, 4200, 0.9F, 0.3F, 110), 0.3F},
                                         {burst(0.2F, 900, 0.5F, 0.02F, 111), 1},
                                         {thud(0.2F, 110, 0.04F), 0.9F}}),
                                0.95F);
  bank.tyre_flap = as_one_shot(
      layered({{thud(0.09F, 85, 0.018F), 1}, {burst(0.09F, 620, 0.9F, 0.012F, 112), 0.9F}}), 0.9F);
}

/// Modal synthesis of a struck panel: a click, and inharmonic partials that die in turn.
Signal struck_panel(float lowest_hz, float ring_s, std::uint64_t seed) {
  constexpr int modes = 6;
  const float seconds = 5 * ring_s;
  Signal sum = layered({{burst(seconds, 3800, 0.6F, 0.0025F, seed), 1.2F}});
  for (int mode = 0; mode < modes; ++mode) {
    const float ratio = 1 + mode * (0.55F + 0.06F * mode) + 0.45F * hash_noise(seed, mode, 0);
    add(sum, decaying(tone(seconds, lowest_hz * ratio), ring_s / std::sqrt(ratio)),
        0.2F + 0.35F * hash_noise(seed, mode, 1));
  }
  return sum;
}

void add_knocks(content::SoundBank& bank) {
  // The floor is a large steel sheet, and an arch has a small plastic liner.
  for (std::size_t take = 0; take < bank.floor_stones.size(); ++take) {
    bank.floor_stones[take] =
        as_one_shot(struck_panel(330 + 75 * take, 0.016F + 0.005F * (take % 3), 120 + take), 0.95F);
    bank.arch_stones[take] = as_one_shot(struck_panel(950 + 110 * take, 0.007F, 130 + take), 0.95F);
  }
  for (std::size_t take = 0; take < bank.knocks.size(); ++take)
    bank.knocks[take] =
        as_one_shot(layered({{thud(0.2F, 72 + 9 * take, 0.035F), 1},
                             {struck_panel(170 + 30 * take, 0.02F, 140 + take), 0.6F}}),
                    0.9F);
  bank.shunt = as_one_shot(
      layered({{thud(0.16F, 95, 0.025F), 1}, {struck_panel(410, 0.012F, 145), 0.6F}}), 0.7F);
  bank.shift = as_one_shot(
      layered({{thud(0.12F, 130, 0.018F), 1}, {struck_panel(760, 0.01F, 146), 0.8F}}), 0.4F);
}

/// Chops a signal `hz` times a second, and `slowing` slows that down as time passes.
Signal chopped(Signal signal, float hz, float slowing) {
  for (std::size_t index = 0; index < signal.size(); ++index) {
    const float time_s = static_cast<float>(index) / rate_hz;
    signal[index] *= std::max(std::sin(cycle_rad * hz * time_s * (1 - slowing * time_s)), 0.06F);
  }
  return signal;
}

void add_driveline(content::SoundBank& bank) {
  // Each tone has a whole number of cycles in the loop.
  bank.whine = loop_of({{modulated(tone(loop_s, 1000), 30, 0.35F, 44), 1},
                        {modulated(tone(loop_s, 2000), 22, 0.5F, 47), 0.45F},
                        {tone(loop_s, 3000), 0.15F}});
  bank.turbo = loop_of({{band_noise(3800, 120, 45), 1}, {band_noise(5000, 1, 46), 0.12F}});
  for (std::size_t take = 0; take < bank.backfires.size(); ++take) {
    Signal bang = layered({{burst(0.25F, 700 + 260 * take, 0.6F, 0.014F, 70 + take), 1.6F},
                           {thud(0.25F, 95 + 14 * take, 0.025F), 1}});
    for (float& sample : bang) sample = std::tanh(sample);
    bank.backfires[take] = as_one_shot(bang, 0.9F);
  }
  bank.chatter = as_one_shot(chopped(layered({{burst(0.55F, 2300, 7, 0.2F, 90), 1},
                                              {burst(0.55F, 3900, 3, 0.12F, 91), 0.6F}}),
                                     24, 0.5F),
                             0.8F);
  bank.dump_valve = as_one_shot(
      layered({{burst(0.3F, 4600, 1.6F, 0.07F, 92), 1}, {burst(0.3F, 3100, 25, 0.06F, 93), 0.6F}}),
      0.8F);
  bank.gear_crunch = as_one_shot(chopped(burst(0.28F, 1500, 3, 0.16F, 94), 85, 0.9F), 0.9F);
}

}  // namespace

void add_car_sounds(content::SoundBank& bank) {
  add_tyres(bank);
  add_knocks(bank);
  add_driveline(bank);
}

}  // namespace hairpin::procgen::synth
