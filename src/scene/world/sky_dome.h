#pragma once

#include "scene/glow.h"
#include "scene/world/atmosphere.h"

namespace hairpin {

/// The gradient, the drifting clouds, the sun or moon, and the stars.
class SkyDome {
 public:
  SkyDome();

  void draw(const PaintedSky& painted, const Atmosphere& atmosphere, const GlowSprites& glows,
            DrawList& list) const;

 private:
  Material clouds_;
};

}  // namespace hairpin
