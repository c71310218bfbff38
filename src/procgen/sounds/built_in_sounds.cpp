#include "procgen/sounds/built_in_sounds.h"

#include "core/jobs.h"
#include "procgen/sounds/bank_parts.h"
#include "procgen/sounds/synth.h"

namespace hairpin::procgen {
namespace synth {
namespace {

AudioClip chime(float hz, float seconds) {
  return as_one_shot(
      decaying(layered({{tone(seconds, hz), 1}, {tone(seconds, 2 * hz), 0.25F}}), seconds / 2),
      0.3F);
}

}  // namespace
}  // namespace synth

content::SoundBank synthesise_bank() {
  content::SoundBank bank{.split_ahead = synth::chime(1320, 0.35F),
                          .split_behind = synth::chime(440, 0.35F),
                          .menu_move = synth::chime(660, 0.09F),
                          .menu_choose = synth::chime(990, 0.2F)};
  auto place = run_async([&] { synth::add_place_sounds(bank); });
  synth::add_car_sounds(bank);
  synth::add_crash_sounds(bank);
  place.get();
  return bank;
}

}  // namespace hairpin::procgen
