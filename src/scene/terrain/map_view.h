#pragma once

#include <vector>

#include "content/stage/route.h"
#include "content/visuals/stage_visuals.h"
#include "gfx/draw_list.h"
#include "scene/terrain/contours.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// Draws the map camera's view in the style of a printed map, which is the same at any time of day.
class MapView {
 public:
  /// The map covers what the camera of `view` sees.
  MapView(const content::Surroundings& surroundings, const gfx::DrawList& view);

  [[nodiscard]] bool fits(const gfx::Viewport& viewport) const {
    return viewport.aspect() == aspect_;
  }

  /// From that height a road is thinner than a pixel, so it is drawn as a line, and the car as an
  /// arrow.
  void draw(const content::Route& route, const view::CarView& car, gfx::DrawList& list) const;

 private:
  void draw_relief(gfx::DrawList& list) const;

  float aspect_;
  gfx::Model land_;
  std::vector<Contour> contours_;
  gfx::Material ink_{.shading = gfx::Shading::unlit,
                     .blend = gfx::Blend::alpha,
                     .two_sided = true,
                     .fogged = false};
};

}  // namespace hairpin::scene
