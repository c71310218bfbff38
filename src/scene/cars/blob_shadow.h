#pragma once

#include <glm/glm.hpp>

#include <span>

#include "content/stage/ground.h"
#include "content/visuals/car_visuals.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// A car's blob shadow: soft, dark decals under its body and its wheels.
class BlobShadow {
 public:
  explicit BlobShadow(const CarVisuals& visuals);

  /// With `cast`, a second blob extends away from the sun. Use it when the car is in no shadow map.
  void draw(const CarView& car, const Ground& ground, bool cast, DrawList& list) const;

 private:
  std::array<glm::vec3, 4> hubs_;
  Material blob_, body_;
};

}  // namespace hairpin
