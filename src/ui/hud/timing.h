#pragma once

#include "ui/hud/hud.h"

namespace hairpin {

/// The sectors, the clock, the lap and the last split, at the top right.
void draw_timing(Painter& painter, const Hud& hud);

/// The three places round the player's, at the top left: on the road if there are other cars, and
/// otherwise at the last split.
void draw_standings(Painter& painter, const Hud& hud);

}  // namespace hairpin
