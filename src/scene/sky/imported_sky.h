#pragma once

#include "gfx/draw_list.h"
#include "scene/effects/glow.h"
#include "scene/sky/atmosphere.h"

namespace hairpin::scene {

/// Draws the sky models that a stage brings, if it has any, tinted for the hour and the weather.
void draw_imported_sky(const content::Surroundings& surroundings, const Atmosphere& atmosphere,
                       const GlowSprites& glows, gfx::DrawList& list);

/// Returns whether `draw_imported_sky` draws a sun.
[[nodiscard]] inline bool has_imported_sun(const content::Surroundings& surroundings) {
  const std::optional<content::SkyEffects>& effects = surroundings.sky_effects;
  return effects && effects->sun_position && !effects->disc.empty();
}

}  // namespace hairpin::scene
