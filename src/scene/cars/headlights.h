#pragma once

#include "content/ground.h"
#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// Makes the viewer's own headlights light the scene.
void aim_headlights(const CarView& car, Lighting& light);

/// A view has only that one real beam, so other cars' are painted on the ground.
class PaintedBeam {
 public:
  PaintedBeam();
  void draw(const CarView& car, const Ground& ground, DrawList& list) const;

 private:
  Material fan_;
};

}  // namespace hairpin
