#include "procgen/sounds/built_in_sounds.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/math/tiling_noise.h"

#include "procgen/sounds/synth.h"

#include "core/jobs.h"

namespace hairpin::procgen {
namespace synth {
namespace {

constexpr float loop_s = 2;

struct Layer {
  Signal signal;
  float peak;
};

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
Signal tone(float seconds, float hz) {
  return generate(seconds, [hz](float time_s) { return std::sin(cycle_rad * hz * time_s); });
}

void add_surfaces(content::SoundBank& bank) {
  const auto loop = [](std::initializer_list<Layer> layers) {
    return as_loop(layered(layers), 0.2F);
  };
  bank.rolling = {loop({{band_noise(170, 1, 1), 1}, {band_noise(850, 1.6F, 2), 0.45F}}),
                  // Stones crunch under the tread and ping off the floor.
                  loop({{modulated(band_noise(110, 1, 3), 14, 0.7F, 4), 0.7F},
                        {grains(1500, 2600, 0.7F, 5), 1},
                        {grains(45, 1150, 14, 6), 0.7F},
                        {grains(30, 3300, 18, 7), 0.6F}}),
                  loop({{modulated(band_noise(80, 1, 8), 9, 0.85F, 9), 1},
                        {modulated(band_noise(1700, 0.6F, 10), 16, 0.8F, 11), 0.35F}}),
                  loop({{modulated(grains(900, 620, 2.5F, 12), 28, 0.75F, 13), 1},
                        {band_noise(120, 1, 14), 0.35F},
                        {band_noise(6500, 1, 15), 0.12F}}),
                  loop({{modulated(band_noise(3600, 0.5F, 16), 8, 0.6F, 17), 1},
                        {grains(120, 520, 12, 18), 0.7F},
                        {band_noise(220, 1, 19), 0.6F}})};
  bank.skidding = {loop({{modulated(band_noise(930, 45, 20), 12, 0.4F, 21), 1},
                         {band_noise(1410, 50, 22), 0.55F},
                         {band_noise(1880, 40, 23), 0.35F},
                         {band_noise(1500, 0.7F, 24), 0.12F}}),
                   loop({{modulated(grains(5000, 1500, 0.6F, 25), 18, 0.5F, 26), 1},
                         {grains(110, 2300, 10, 27), 0.7F},
                         {band_noise(260, 1, 28), 0.45F}}),
                   loop({{modulated(band_noise(480, 0.7F, 29), 15, 0.7F, 30), 1},
                         {grains(300, 1900, 1, 31), 0.5F}}),
                   loop({{modulated(band_noise(4300, 0.9F, 32), 6, 0.3F, 33), 0.7F},
                         {grains(2000, 800, 1.5F, 34), 1}}),
                   loop({{modulated(band_noise(2100, 0.5F, 35), 11, 0.6F, 36), 1}})};
  bank.wind = loop({{modulated(band_noise(380, 0.7F, 37), 2, 0.6F, 38), 1},
                    {modulated(band_noise(1100, 3, 39), 1.5F, 0.9F, 40), 0.25F}});
  bank.rain = loop({{grains(900, 4200, 0.8F, 41), 1},
                    {grains(70, 1400, 7, 42), 0.6F},
                    {band_noise(5200, 0.5F, 43), 0.3F}});
  // Each tone has a whole number of cycles in the loop.
  bank.whine = loop({{modulated(tone(loop_s, 1000), 30, 0.35F, 44), 1},
                     {tone(loop_s, 2000), 0.4F},
                     {tone(loop_s, 1370), 0.25F}});
  bank.turbo = loop({{band_noise(3800, 60, 45), 1}, {band_noise(5000, 1, 46), 0.25F}});
}

Signal thud(float seconds, float hz, float decay_s) {
  return decaying(
      generate(seconds,
               [hz](float time_s) {
                 return std::sin(cycle_rad * hz * (time_s + 0.02F * (1 - std::exp(-40 * time_s))));
               }),
      decay_s);
}

/// Layers a thud, inharmonic sheet metal resonances and a crunch. `force` runs from 0 to 1.
AudioClip crash(float force, float ringing, std::uint64_t seed) {
  const float seconds = 0.3F + 0.8F * force;
  const Signal crunch = decaying(crackle(seconds, 900, seed), 0.04F + 0.16F * force);
  Signal sum = layered(
      {{thud(seconds, 110 - 55 * force, 0.04F + 0.09F * force), 0.35F + 0.65F * force},
       {band_pass(crunch, 1700, 0.6F), 0.7F},
       {decaying(band_pass(white_noise(seconds, seed), 700, 0.6F), 0.05F + 0.07F * force), 0.7F}});
  for (int mode = 0; mode < 4; ++mode)
    add(sum, band_pass(crunch, (260 + 420 * mode) * (0.8F + 0.5F * hash_noise(seed, mode, 0)), 30),
        0.3F * ringing);
  return as_one_shot(sum, 0.4F + 0.55F * force);
}

AudioClip shatter(float seconds, std::uint64_t seed) {
  Signal sum = layered({{decaying(band_pass(white_noise(seconds, seed), 4500, 0.7F), 0.035F), 1}});
  for (int shard = 0; shard < 5; ++shard) {
    add(sum,
        band_pass(decaying(crackle(seconds, 45, seed + shard), seconds / 3),
                  3100 + 1050 * shard + 700 * hash_noise(seed, shard, 0), 150),
        0.45F);
  }
  return as_one_shot(sum, 0.6F);
}

AudioClip chime(float hz, float seconds) {
  return as_one_shot(
      decaying(layered({{tone(seconds, hz), 1}, {tone(seconds, 2 * hz), 0.25F}}), seconds / 2),
      0.35F);
}

void add_one_shots(content::SoundBank& bank) {
  for (std::size_t grade = 0; grade < bank.hits.size(); ++grade)
    bank.hits[grade] = crash(grade / 9.0F, 1, 50 + grade);
  for (std::size_t take = 0; take < bank.rolls.size(); ++take) {
    bank.rolls[take] = crash(0.6F, 0.6F, 60 + take);
    const Signal crack =
        decaying(band_pass(white_noise(0.25F, 70 + take), 700 + 260 * take, 0.6F), 0.016F);
    bank.backfires[take] =
        as_one_shot(layered({{crack, 1}, {thud(0.25F, 95 + 14 * take, 0.035F), 0.8F}}), 0.8F);
  }
  for (std::size_t take = 0; take < bank.landings.size(); ++take) {
    const Signal rattle = band_pass(decaying(crackle(0.45F, 260, 80 + take), 0.09F), 900, 2);
    bank.landings[take] =
        as_one_shot(layered({{thud(0.45F, 58 + 7 * take, 0.08F), 1}, {rattle, 0.45F}}), 0.9F);
  }
  Signal flutter = decaying(band_pass(white_noise(0.45F, 90), 2600, 3), 0.14F);
  std::ranges::transform(flutter, tone(0.45F, 24), flutter.begin(),
                         [](float air, float valve) { return air * std::max(valve, 0.1F); });
  bank.chatter = as_one_shot(flutter, 0.4F);
  bank.shift =
      as_one_shot(layered({{thud(0.12F, 130, 0.018F), 1},
                           {decaying(band_pass(white_noise(0.12F, 91), 1900, 4), 0.01F), 0.5F}}),
                  0.3F);
  bank.scrape = as_loop(layered({{modulated(band_noise(2500, 9, 92), 40, 0.8F, 93), 1},
                                 {grains(2500, 4200, 2, 94), 1},
                                 {band_noise(720, 12, 95), 0.6F}}),
                        0.2F);
  bank.lamp_glass = {shatter(0.4F, 96), shatter(0.3F, 196)};
  bank.window_glass = shatter(1, 97);
  bank.thunder = as_one_shot(
      decaying(modulated(layered({{low_pass(white_noise(4.5F, 98), 130), 1},
                                  {decaying(low_pass(white_noise(4.5F, 99), 1100), 0.3F), 0.7F}}),
                         7, 0.8F, 100),
               1.5F),
      0.9F);
  bank.split_ahead = chime(1320, 0.35F);
  bank.split_behind = chime(440, 0.35F);
  bank.menu_move = chime(660, 0.09F);
  bank.menu_choose = chime(990, 0.2F);
}

}  // namespace
}  // namespace synth

content::SoundBank synthesise_bank() {
  content::SoundBank bank;
  auto surfaces = run_async([&] { synth::add_surfaces(bank); });
  synth::add_one_shots(bank);
  surfaces.get();
  return bank;
}

}  // namespace hairpin::procgen
