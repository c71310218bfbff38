#pragma once

#include <glm/glm.hpp>

#include "core/io/byte_reader.h"

namespace hairpin::formats::cmr2 {

/// A .cin file, which places a car's fittings in the car's local space (nose +x, left +z).
struct CarFile {
  struct Lamp {
    glm::vec3 position;
    int kind;
  };
  struct Aerial {
    glm::vec3 base, tip;
  };

  explicit CarFile(const ByteReader& file);

  std::vector<Lamp> lamps;
  std::vector<glm::vec2> shadow;  ///< The shadow's outline, as points along and across the car.
  std::vector<Aerial> aerials;
  glm::vec3 bonnet_camera{}, bumper_camera{};  ///< Their axes are right, up and ahead.
  glm::vec3 head{};  ///< The driver's head, relative to the steering wheel.
  float wiper_sweep_rad = 0;
};

}  // namespace hairpin::formats::cmr2
