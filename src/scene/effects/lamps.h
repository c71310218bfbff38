#pragma once

#include "content/visuals/stage_visuals.h"
#include "gfx/draw_list.h"
#include "view/race_view.h"

namespace hairpin::scene {

/// Sets the list's lamps: those of the cars, streets and arenas, the chief first. `list` must
/// already have its camera and its environment.
void add_lamps(const view::RaceView& race, const view::CarView& own,
               const content::Surroundings& surroundings, gfx::DrawList& list);

}  // namespace hairpin::scene
