#pragma once

#include "core/audio_clip.h"

namespace hairpin::procgen::synth {

/// Synthesises a seamless loop of sixteen slow bars of electric piano, bass and brushes.
[[nodiscard]] AudioClip compose_music();

}  // namespace hairpin::procgen::synth
