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
    CarPart car_part = CarPart::bonnet;
    Model model;
    glm::vec3 hinge{};
    glm::vec3 swing_rad{};  ///< The axis and angle of its turn once it swings freely.
  };

  struct Window {
    CarPart car_part = CarPart::windscreen;
    Part glass;
    /// Without these it has `cracked_glass`, and then is gone.
    std::optional<Material> cracked, broken;
    std::optional<std::size_t> piece;  ///< The one that it moves with.
  };

  struct Aerial {
    glm::vec3 base{}, tip{};
  };
  struct Wiper {
    Model model;
    glm::mat4 pivot{1};
    float sweep_rad = 0;  ///< About its own y.
  };

  struct Lamp {
    enum class Kind : std::uint8_t { head, tail, reverse, hazard, spot };

    Kind kind = Kind::head;
    CarPart car_part = CarPart::left_headlamp;
    glm::vec3 position{};
  };

  /// A lamp's lit glass, laid over the body.
  struct Lens {
    Lamp lamp;
    Part glow;
  };

  Model shell;
  Model distant;  ///< The whole car, wheels and all, in few triangles.
  Model cabin;
  Model dashboard;  ///< Left out from behind, where the seats hide it.
  Model driver;     ///< Left out when the camera is in his seat.
  Model co_driver;
  std::vector<Piece> pieces;
  std::vector<Window> windows;
  Material cracked_glass;
  std::vector<Lamp> lamps;
  std::vector<Lens> lenses;
  /// If there is one, it is all that the driver sees of the car, but for the bonnet.
  Model cockpit;
  std::vector<Wiper> wipers;  ///< Of that cockpit. Otherwise plain ones are drawn.

  Model wheel;                     ///< A right-hand one, on its hub.
  Model tarmac_wheel, snow_wheel;  ///< If it has others for those tyres.
  /// If there is one, it is all that shows of a wheel from its inner side.
  Model bare_tyre;
  std::array<glm::vec3, 4> hubs;  ///< Front left, front right, rear left, rear right.
  Model steering_wheel;           ///< Turns about its own z.
  glm::mat4 steering_column{1};
  glm::mat4 instruments{1};              ///< A display 2 units wide and 1 tall, facing +z.
  std::optional<glm::mat4> rev_counter;  ///< A dial of radius 1, facing +z.
  /// From (across from -1 to 1, up from 0 to 1) to the outside of the windscreen, in a 5 x 3 grid.
  std::array<glm::vec3, 15> windscreen{};
  std::vector<Aerial> aerials;
  glm::vec3 eye{};
  std::optional<glm::vec3> bonnet_eye, bumper_eye;
  std::vector<glm::vec2> outline;  ///< Of its shadow, as x and z. None: a rounded box.
  glm::vec3 exhaust{};
};

}  // namespace hairpin
