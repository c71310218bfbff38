#pragma once

#include "scene/culling/occlusion_buffer.h"
#include "scene/effects/glow.h"
#include "scene/sky/atmosphere.h"

namespace hairpin::scene {

/// Draws the sky's gradient, the drifting clouds, the sun or moon, and the stars. Under a
/// `PhysicalSky` the pipeline draws those, and this only the lightning.
class SkyDome {
 public:
  SkyDome();

  void draw(const content::Surroundings& surroundings, const Atmosphere& atmosphere,
            const GlowSprites& glows, const OcclusionBuffer& occlusion, gfx::DrawList& list) const;

 private:
  gfx::Material clouds_;
};

}  // namespace hairpin::scene
