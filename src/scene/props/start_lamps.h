#pragma once

#include <span>

#include "content/visuals/stage_visuals.h"
#include "scene/effects/glow.h"

namespace hairpin::scene {

/// Draws the glows of the start gantry at `time_s` after the start signal.
void draw_start_lamps(std::span<const content::StartLamp> lamps, double time_s,
                      const GlowSprites& glows, gfx::DrawList& list);

}  // namespace hairpin::scene
