#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace hairpin::content {

/// Somebody who watches the race. The simulation knows nothing of them.
struct Spectator {
  enum class Role : std::uint8_t { fan, photographer, marshal };

  glm::vec3 foot{};
  glm::vec3 refuge{};     ///< Where they run to from a car. It is `foot` if they have no room.
  float heading_rad = 0;  ///< The way that they face when no car is near.
  Role role = Role::fan;
  bool kneels = false;
};

/// People who stand together. Any prefix of them is an evenly thinned crowd.
struct Crowd {
  std::vector<Spectator> people;
  bool dressed_for_cold = false;
};

}  // namespace hairpin::content
