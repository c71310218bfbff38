#pragma once

#include <glm/glm.hpp>

#include <span>

#include "content/car_look.h"
#include "content/ground.h"
#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// The soft darkness under a car, laid over the ground.
class CarShadow {
 public:
  explicit CarShadow(const CarLook& look);

  /// With `cast`, it also stretches away from the sun, for when the car is in no shadow map.
  void draw(const CarView& car, const Ground& ground, bool cast, DrawList& list) const;

 private:
  std::array<glm::vec3, 4> hubs_;
  Material blot_, body_;
};

}  // namespace hairpin
