#pragma once

#include "content/sound_bank.h"

namespace hairpin {

/// Synthesises the built-in sounds.
[[nodiscard]] SoundBank synthesise_bank();

}  // namespace hairpin
