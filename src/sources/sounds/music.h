#pragma once

#include "core/clip.h"

namespace hairpin::synth {

/// Synthesises a seamless loop of sixteen slow bars of electric piano, bass and brushes.
[[nodiscard]] Clip compose_music();

}  // namespace hairpin::synth
