#pragma once

#include "content/sound_bank.h"

// Each of these fills in its own members of the bank, so they may run at the same time.

namespace hairpin::procgen::synth {

/// Adds the tyres, the stones, the suspension and the driveline.
void add_car_sounds(content::SoundBank& bank);
/// Adds the impacts, the scrapes and the glass.
void add_crash_sounds(content::SoundBank& bank);
/// Adds the weather, the wildlife, the crowds and the things that rush past.
void add_place_sounds(content::SoundBank& bank);

}  // namespace hairpin::procgen::synth
