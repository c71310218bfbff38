#pragma once

#include <vector>

#include "content/stage/route.h"
#include "content/visuals/stage_visuals.h"
#include "gfx/draw_list.h"
#include "scene/terrain/contours.h"
#include "view/car_view.h"

namespace hairpin {

/// Draws the map camera's view in the style of a printed map, which is the same at any time of day.
class MapView {
 public:
  /// The map covers what the camera of `view` sees.
  MapView(const Surroundings& surroundings, const DrawList& view);

  [[nodiscard]] bool fits(const Viewport& viewport) const { return viewport.aspect() == aspect_; }

  /// From that height a road is thinner than a pixel, so it is drawn as a line, and the car as an
  /// arrow.
  void draw(const Route& route, const CarView& car, DrawList& list) const;

 private:
  void draw_relief(DrawList& list) const;

  float aspect_;
  Model land_;
  std::vector<Contour> contours_;
  Material ink_{
      .shading = Shading::unlit, .blend = Blend::alpha, .two_sided = true, .fogged = false};
};

}  // namespace hairpin
