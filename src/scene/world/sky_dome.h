#pragma once

#include "scene/glow.h"
#include "scene/world/atmosphere.h"
#include "scene/world/cover.h"

namespace hairpin {

/// The gradient, the drifting clouds, the sun or moon, and the stars.
class SkyDome {
 public:
  SkyDome();

  void draw(const PaintedSky& painted, const Atmosphere& atmosphere, const GlowSprites& glows,
            const Cover& cover, DrawList& list) const;

 private:
  Material clouds_;
};

}  // namespace hairpin
