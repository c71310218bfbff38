#pragma once

#include <glm/glm.hpp>

#include <span>

#include "content/ground.h"
#include "draw/draw_list.h"
#include "view/car_view.h"

namespace hairpin {

/// The soft darkness under a car, laid over the ground.
class CarShadow {
 public:
  CarShadow();

  /// With `cast`, it also stretches away from the sun, for when the car is in no shadow map.
  void draw(const CarView& car, std::span<const glm::vec3> hubs, const Ground& ground, bool cast,
            DrawList& list) const;

 private:
  Material blot_;
};

}  // namespace hairpin
