#pragma once

#include <vector>

#include "content/stage/stage.h"
#include "game/modes/race_config.h"

namespace hairpin::game {

/// Returns true if the stage comes with rivals' times that the field must use.
[[nodiscard]] bool uses_disc_times(const content::Stage& stage, const RivalField& field);

/// Returns split times for each of the field's rivals in run number `run`, as the original game
/// does: it adds random error to the stage's own times, and deals them out in order of form.
[[nodiscard]] content::RivalRuns disc_times(const content::Stage& stage,
                                            const content::Conditions& conditions,
                                            const RivalField& field, int run);

}  // namespace hairpin::game
