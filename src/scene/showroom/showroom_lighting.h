#pragma once

#include "scene/effects/glow.h"
#include "scene/showroom/showroom_layout.h"
#include "scene/sky/atmosphere.h"
#include "view/race_view.h"

namespace hairpin::scene {

/// Moves the sun or the moon behind the camera's shoulder, if the race has a podium or a service
/// area. Without a `PhysicalSky`, it also stands in for the podium's lamps.
void aim_key_light(const view::RaceView& race, const gfx::Camera& camera, Atmosphere& atmosphere);

/// Lights the podium for television, by night, and adds the flashes of the crowd's cameras.
void add_podium_lights(const ShowroomLayout& layout, double time_s, const GlowSprites& glows,
                       gfx::DrawList& list);

}  // namespace hairpin::scene
