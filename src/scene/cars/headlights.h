#pragma once

#include "content/stage/ground.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// Returns the car's headlights as one spot light.
[[nodiscard]] SpotLight headlight_of(const CarView& car, const Environment& environment);

/// Draws another car's headlight beam as a decal, because a view has only one spot light.
class BeamDecal {
 public:
  BeamDecal();
  void draw(const CarView& car, const Ground& ground, DrawList& list) const;

 private:
  Material fan_;
};

}  // namespace hairpin
