#pragma once

#include "content/stage.h"
#include "sim/state.h"
#include "view/race_view.h"

namespace hairpin {

/// Brings `view` up to `state`. It must be the view of the step before, or empty.
void update_view(const Stage& stage, const RaceSetup& race, const State& state, RaceView& view);

}  // namespace hairpin
