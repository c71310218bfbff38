#pragma once

#include "content/sound_bank.h"

namespace hairpin {

/// Our own sounds, all synthesised.
[[nodiscard]] SoundBank synthesise_bank();

}  // namespace hairpin
