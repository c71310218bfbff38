#pragma once

#include <glm/glm.hpp>

#include <array>
#include <vector>

#include "core/io/byte_reader.h"
#include "core/rgba.h"

namespace hairpin::formats::cmr2 {

/// A .cin file, which places a car's fittings in the car's local space (nose +x, left +z).
struct CarFile {
  struct Lamp {
    glm::vec3 position, direction;
    float radius_m, brightness;
    int kind, texture;
    int loose_part;  ///< From 0 to 3, or negative if the lamp is on the shell.
  };
  struct Aerial {
    glm::vec3 base, tip;
  };

  explicit CarFile(const ByteReader& file);

  std::vector<Lamp> lamps;
  std::vector<glm::vec2> shadow;  ///< The shadow's outline, as points along and across the car.
  std::vector<Aerial> aerials;
  std::array<Rgba, 3> glass_colours;
  glm::vec3 bonnet_camera{}, bumper_camera{};  ///< Their axes are right, up and ahead.
  glm::vec3 head{};  ///< The driver's head, relative to the steering wheel.
  float wiper_sweep_rad = 0;
};

}  // namespace hairpin::formats::cmr2
