#pragma once

#include <glm/glm.hpp>

#include <span>

#include "content/stage/ground.h"
#include "content/visuals/car_visuals.h"
#include "gfx/draw_list.h"
#include "view/car_view.h"

namespace hairpin::scene {

/// A car's blob shadow: soft, dark decals under its body and its wheels.
class BlobShadow {
 public:
  explicit BlobShadow(const content::CarVisuals& visuals);

  /// With `cast`, a second blob extends away from the sun. Use it when the car is in no shadow map.
  void draw(const view::CarView& car, const content::Ground& ground, bool cast,
            gfx::DrawList& list) const;

 private:
  std::array<glm::vec3, 4> hubs_;
  gfx::Material blob_, body_;
};

}  // namespace hairpin::scene
