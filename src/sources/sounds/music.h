#pragma once

#include "core/clip.h"

namespace hairpin::synth {

/// Sixteen slow bars of electric piano, bass and brushes, that go round without a join.
[[nodiscard]] Clip compose_music();

}  // namespace hairpin::synth
