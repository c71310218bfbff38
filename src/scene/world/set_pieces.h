#pragma once

#include "content/stage_look.h"
#include "draw/draw_list.h"
#include "scene/glow.h"

namespace hairpin {

/// Draws the set pieces and street lamps that can be seen. `list` must already have its camera,
/// viewport and lighting.
void draw_set_pieces(const Surroundings& surroundings, const GlowSprites& glows, DrawList& list);

}  // namespace hairpin
