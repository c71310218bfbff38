#pragma once

#include "ui/hud/hud.h"

namespace hairpin::ui {

/// Draws the countdown, and beside it the stage's name and briefing.
void draw_start_line(Painter& painter, const Hud& hud);

/// "GO" stays for this long, and the pace notes then replace it.
inline constexpr int go_cs = content::cs_per_s;

}  // namespace hairpin::ui
