#pragma once

#include "content/route.h"
#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// What the map camera sees in place of the hour's light and of the road itself.
class MapView {
 public:
  /// As on a printed map at any hour: clear, and low from the top left, which shows the relief.
  static constexpr Lighting lighting{.towards_sun = {-0.68F, 0.28F, -0.68F},
                                     .sun = glm::vec3(0.65F),
                                     .shade = glm::vec3(0.45F),
                                     .horizon = {0.08F, 0.1F, 0.14F}};

  /// From that height a road is thinner than a pixel, so it is a line, and the car an arrow.
  void draw(const Route& route, const CarView& car, DrawList& list) const;

 private:
  Material ink_{.shading = Shading::unlit, .two_sided = true, .fogged = false};
};

}  // namespace hairpin
