#pragma once

#include "core/audio_clip.h"

namespace hairpin::procgen::synth {

/// Synthesises the score in assets/music.toml, as a seamless stereo loop.
[[nodiscard]] Music compose_music();

}  // namespace hairpin::procgen::synth
