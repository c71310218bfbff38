#pragma once

#include "ui/hud/hud.h"

namespace hairpin::ui {

/// Draws a trip meter in place of the clock, with the pace notes and the gauges.
void draw_recce_hud(Painter& whole_view, const Hud& hud);

}  // namespace hairpin::ui
