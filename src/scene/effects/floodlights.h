#pragma once

#include <span>

#include "content/visuals/stage_visuals.h"
#include "gfx/draw_list.h"
#include "scene/effects/glow.h"

// Both functions need the list to have its camera and its environment already.

namespace hairpin::scene {

/// Adds the floodlights nearest to the middle of the view to the list's lamps, after its first.
void add_floodlight_lamps(std::span<const content::Floodlight> floodlights, gfx::DrawList& list);

/// Draws the floodlights' glare, and under a physical sky their beams in the air.
void draw_floodlight_glare(std::span<const content::Floodlight> floodlights,
                           const GlowSprites& glows, gfx::DrawList& list);

}  // namespace hairpin::scene
