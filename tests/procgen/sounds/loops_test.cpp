#include <cmath>
#include <vector>

#include "procgen/sounds/built_in_sounds.h"
#include "procgen/sounds/music.h"
#include "support/testing.h"

namespace hairpin::procgen {
namespace {

TEST(SoundLoops, NoLoopHasAJoinThatStandsOut) {
  const content::SoundBank bank = synthesise_bank();
  std::vector<AudioClip> loops = synth::compose_music();
  loops.insert(loops.end(), {bank.whine, bank.turbo, bank.scrape, bank.brush, bank.ploughed_snow,
                             bank.wind, bank.rain, bank.crickets, bank.murmur, bank.cheering});
  loops.insert(loops.end(), bank.rolling.begin(), bank.rolling.end());
  loops.insert(loops.end(), bank.skidding.begin(), bank.skidding.end());
  for (const AudioClip& loop : loops) {
    const auto& samples = loop.samples;
    const float join = std::abs(samples.front() - samples.back());
    int steeper = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
      steeper += std::abs(samples[index] - samples[index - 1]) > join ? 1 : 0;
    EXPECT_GT(steeper, 20) << &loop - loops.data();
  }
}

}  // namespace
}  // namespace hairpin::procgen
