#pragma once

#include <glm/glm.hpp>

#include <vector>

#include "procgen/cars/visuals/body_design.h"

namespace hairpin::procgen {

/// The daylight that comes in through a body's windows. Each is a few disc-shaped area lights.
class CabinLight {
 public:
  explicit CabinLight(const BodyDesign& body);

  /// Returns the fraction of the sky's light that reaches a surface in the cabin, in body space.
  [[nodiscard]] float at(glm::vec3 place, glm::vec3 normal) const;

 private:
  struct Opening {
    glm::vec3 middle, inwards;
    float area_m2;
  };
  std::vector<Opening> openings_;
  float belt_m_;
};

}  // namespace hairpin::procgen
