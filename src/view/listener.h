#pragma once

#include <glm/glm.hpp>

namespace hairpin {

/// Whose ears the race is heard with.
struct Listener {
  int car = 0;
  bool inside = false;
  glm::vec3 position{}, velocity{};
  glm::vec3 right{1, 0, 0};
};

}  // namespace hairpin
