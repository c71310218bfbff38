#pragma once

#include "content/visuals/stage_visuals.h"
#include "gfx/draw_list.h"
#include "scene/effects/glow.h"

namespace hairpin::scene {

/// Draws the visible set pieces and street lamps. `list` must already have its camera, viewport and
/// environment.
void draw_set_pieces(const content::Surroundings& surroundings, const GlowSprites& glows,
                     gfx::DrawList& list);

}  // namespace hairpin::scene
