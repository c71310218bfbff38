#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "content/damage.h"
#include "core/model.h"

namespace hairpin {

/// What a car looks like, in its own space.
struct CarLook {
  /// A panel that can work loose.
  struct Piece {
    Panel panel = Panel::bonnet;
    Model model;
    glm::vec3 hinge{};
    glm::vec3 swing_rad{};  ///< The axis and angle of its turn once it swings freely.
  };

  struct Window {
    Panel panel = Panel::windscreen;
    Part glass;
  };

  struct Lamp {
    enum class Kind : std::uint8_t { head, tail, reverse, hazard };

    Kind kind = Kind::head;
    Panel panel = Panel::left_headlamp;
    glm::vec3 position{};
  };

  Model shell;
  Model distant;  ///< The whole car, wheels and all, in few triangles.
  Model cabin;
  Model driver;  ///< Left out when the camera is in his seat.
  std::vector<Piece> pieces;
  std::vector<Window> windows;
  Material cracked_glass;
  std::vector<Lamp> lamps;

  Model wheel;                    ///< A right-hand one, on its hub.
  std::array<glm::vec3, 4> hubs;  ///< Front left, front right, rear left, rear right.
  Model steering_wheel;           ///< Turns about its own z.
  glm::mat4 steering_column{1};
  glm::mat4 instruments{1};  ///< A display 2 units wide and 1 tall, facing +z.
  /// From (across from -1 to 1, up from 0 to 1) to the outside of the windscreen, in a 5 x 3 grid.
  std::array<glm::vec3, 15> windscreen{};
  glm::vec3 aerial{};
  glm::vec3 eye{};
  glm::vec3 exhaust{};
};

}  // namespace hairpin
