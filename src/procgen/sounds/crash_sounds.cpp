#include "procgen/sounds/bank_parts.h"

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "core/math/filters.h"
#include "core/math/tiling_noise.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen::synth {
namespace {

/// Layers a thud, a crunch, and sheet metal that buckles in several blows. `force` runs from 0
/// to 1.
AudioClip crash(float force, float ringing, std::uint64_t seed) {
  const float seconds = 0.3F + 1.1F * force;
  const Signal crunch = decaying(crackle(seconds, 1100, seed), 0.04F + 0.24F * force);
  const Signal roar = burst(seconds, 650, 0.6F, 0.04F + 0.19F * force, seed);
  Signal sum =
      layered({{thud(seconds, 110 - 50 * force, 0.04F + 0.11F * force), 0.35F + 0.3F * force},
               {band_pass(crunch, 2100, 0.6F), 0.9F},
               {modulated(roar, 35, 0.7F, seed), 0.9F}});
  for (int mode = 0; mode < 4; ++mode)
    add(sum, band_pass(crunch, (260 + 420 * mode) * (0.8F + 0.5F * hash_noise(seed, mode, 0)), 30),
        0.35F * ringing);
  for (int blow = 1; blow < 4 * force; ++blow)
    add(sum, burst(0.2F, 1300 - 250 * blow, 0.8F, 0.04F, seed + blow), 0.7F / blow,
        blow * (0.07F + 0.04F * hash_noise(seed, blow, 1)));
  // Saturation makes a hard crash dense, so it is loud without a higher peak.
  for (float& sample : sum) sample = soft_clip(sample * (0.7F + 2.3F * force));
  return as_one_shot(low_pass(sum, 7000), 0.35F + 0.6F * force);
}

AudioClip shatter(float seconds, std::uint64_t seed) {
  Signal sum = layered({{burst(seconds, 4500, 0.7F, 0.035F, seed), 1}});
  for (int shard = 0; shard < 5; ++shard) {
    add(sum,
        band_pass(decaying(crackle(seconds, 45, seed + shard), seconds / 3),
                  3100 + 1050 * shard + 700 * hash_noise(seed, shard, 0), 150),
        0.45F);
  }
  return as_one_shot(sum, 0.6F);
}

/// Pieces of the car and of what it hit fall and bounce.
AudioClip falling_debris(std::uint64_t seed) {
  constexpr float seconds = 1.6F;
  Signal sum(samples_in(seconds));
  for (int piece = 0; piece < 4; ++piece)
    add(sum,
        band_pass(decaying(crackle(seconds, 28, seed + piece), 0.45F),
                  (600 + 800 * piece) * (0.8F + 0.4F * hash_noise(seed, piece, 0)), 35),
        0.5F);
  return as_one_shot(sum, 0.7F);
}

}  // namespace

void add_crash_sounds(content::SoundBank& bank) {
  for (std::size_t grade = 0; grade < bank.hits.size(); ++grade)
    bank.hits[grade] = crash(grade / 9.0F, 1, 50 + grade);
  for (std::size_t take = 0; take < bank.rolls.size(); ++take)
    bank.rolls[take] = crash(0.6F, 0.6F, 60 + take);
  for (std::size_t take = 0; take < bank.landings.size(); ++take) {
    const Signal rattle = band_pass(decaying(crackle(0.45F, 260, 80 + take), 0.09F), 900, 2);
    bank.landings[take] =
        as_one_shot(layered({{thud(0.45F, 58 + 7 * take, 0.08F), 1}, {rattle, 0.6F}}), 0.8F);
  }
  bank.snow_hit = as_one_shot(layered({{burst(0.7F, 240, 0.7F, 0.1F, 150), 1},
                                       {thud(0.4F, 62, 0.07F), 0.8F},
                                       {burst(0.7F, 3200, 0.6F, 0.2F, 151), 0.25F}}),
                              0.9F);
  bank.debris = {falling_debris(160), falling_debris(170)};
  bank.lamp_glass = {shatter(0.4F, 96), shatter(0.3F, 196)};
  bank.window_glass = shatter(1, 97);
  bank.scrape = loop_of({{modulated(band_noise(2500, 9, 92), 40, 0.8F, 93), 1},
                         {grains(2500, 4200, 2, 94), 1},
                         {band_noise(720, 12, 95), 0.6F}});
  // Leaves swish along the side, and twigs snap and whip the panels.
  bank.brush = loop_of({{modulated(band_noise(3400, 0.8F, 152), 13, 0.95F, 153), 0.6F},
                        {grains(38, 1500, 5, 154), 1},
                        {grains(16, 420, 9, 155), 0.8F}});
  bank.ploughed_snow = loop_of({{modulated(band_noise(170, 0.8F, 156), 11, 0.7F, 157), 1},
                                {modulated(grains(2600, 950, 1.5F, 158), 24, 0.7F, 159), 0.9F},
                                {band_noise(5200, 0.8F, 149), 0.15F}});
}

}  // namespace hairpin::procgen::synth
