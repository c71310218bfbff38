#pragma once

#include "content/stage/stage.h"
#include "gfx/draw_list.h"
#include "scene/sky/atmosphere.h"
#include "view/race_view.h"

// The fog that a stage's author set along its road. A stage without weather keys has none.
namespace hairpin::scene {

/// Gives `atmosphere` the stage's fog at the place of `car`.
void apply_local_fog(const content::Stage& stage, const content::Sky& sky,
                     const view::RaceView& race, const view::CarView& car, Atmosphere& atmosphere);

/// Veils the sky, which must have been drawn already.
void draw_sky_fog(const content::Stage& stage, const content::Sky& sky, const view::RaceView& race,
                  const view::CarView& car, gfx::DrawList& list);

}  // namespace hairpin::scene
