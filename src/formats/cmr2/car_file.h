#pragma once

#include <glm/glm.hpp>

#include "core/byte_reader.h"

namespace hairpin::cmr2 {

/// A .cin file: where a car's fittings are, in the car's own frame (nose +x, left +z).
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
  std::vector<glm::vec2> shadow;  ///< Its outline: along the car, and across.
  std::vector<Aerial> aerials;
  glm::vec3 bonnet_camera{}, bumper_camera{};  ///< To the right, up and ahead.
  glm::vec3 head{};                            ///< From the steering wheel.
  float wiper_sweep_rad = 0;
};

}  // namespace hairpin::cmr2
