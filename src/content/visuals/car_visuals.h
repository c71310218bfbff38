#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "content/car/damage.h"
#include "gfx/model.h"

namespace hairpin::content {

/// The driver's arms and the levers that they work, which the scene animates.
struct DriverRig {
  /// It stands along its local y axis, and tilts about its origin.
  struct Lever {
    gfx::Model model;
    glm::mat4 pivot{1};
    float length_m = 0;  ///< From the pivot to where it is held.
  };

  /// The left and the right. Each holds a bar along its y axis, and has its wrist towards +z.
  std::array<gfx::Model, 2> hands;
  /// Each begins at the origin, at the end that is nearer the hand, and runs along +z.
  gfx::Model forearm, upper_arm;
  float rim_radius_m = 0;
  Lever gear_lever, handbrake;
  bool is_sequential = false;  ///< Otherwise the gear lever has an H pattern.
};

/// A car's render data, in the car's local space.
struct CarVisuals {
  /// A panel that can work loose.
  struct Piece {
    CarPart car_part = CarPart::bonnet;
    gfx::Model model;
    glm::vec3 hinge{};
    glm::vec3 swing_rad{};  ///< The rotation vector of its swing once it hangs freely.
  };

  struct Window {
    CarPart car_part = CarPart::windscreen;
    gfx::Part glass;
    /// Without these, the window uses `cracked_glass` and then disappears.
    std::optional<gfx::Material> cracked, broken;
    std::optional<std::size_t> piece;  ///< The index of the panel that it moves with.
  };

  /// The needle of a dial in `cockpit`. It points along its local y axis, and the dial faces +z.
  struct Needle {
    enum class Kind : std::uint8_t { revs, speed };

    Kind kind = Kind::revs;
    gfx::Model model;
    glm::mat4 pivot{1};
  };

  struct Aerial {
    glm::vec3 base{}, tip{};
  };
  struct Wiper {
    gfx::Model model;
    glm::mat4 pivot{1};
    float sweep_rad = 0;  ///< The angle through which it turns about its local y axis.
  };

  struct Lamp {
    enum class Kind : std::uint8_t { head, tail, reverse, hazard, spot };

    Kind kind = Kind::head;
    CarPart car_part = CarPart::left_headlamp;
    glm::vec3 position{};
    glm::vec3 direction{};  ///< If it is zero, the lamp shines away from its end of the car.
    float radius_m = 0;     ///< If it is 0, the glow has the usual size of its kind.
    float brightness = 1;
    std::optional<std::size_t> piece;             ///< The index of the panel that it moves with.
    std::shared_ptr<const gfx::Material> sprite;  ///< It optionally replaces the usual glow.
  };

  /// The glowing glass of a lamp, which is drawn over the body.
  struct Lens {
    Lamp lamp;
    gfx::Part glow;
  };

  gfx::Model shell;
  /// An optional middle level of detail. It has the same panels and lamps, in the same order.
  std::shared_ptr<const CarVisuals> simplified;
  /// It optionally replaces `simplified` for the driver. It has finer controls, and lacks what
  /// cannot be seen from the seat.
  std::shared_ptr<const CarVisuals> driver_view;
  gfx::Model distant;  ///< A low level of detail of the whole car, including its wheels.
  gfx::Model cabin;
  gfx::Model dashboard;  ///< It is not drawn from behind, where the seats hide it.
  gfx::Model driver;     ///< It is not drawn when the camera is in the driver's seat.
  gfx::Model co_driver;
  std::vector<Piece> pieces;
  std::vector<Window> windows;
  gfx::Material cracked_glass;
  std::vector<Lamp> lamps;
  std::vector<Lens> lenses;
  /// If there is a cockpit model, the cockpit camera draws only it and the bonnet.
  gfx::Model cockpit;
  /// These belong to `cockpit`. Without them, plain wipers are drawn.
  std::vector<Wiper> wipers;

  gfx::Model wheel;                     ///< A right-hand wheel, with its origin at the hub.
  gfx::Model tarmac_wheel, snow_wheel;  ///< These optionally replace `wheel` on those tyres.
  /// A wheel's first part is its tyre, which hides the rest from the inner side.
  bool tyres_hide_rims = false;
  /// The left and right calipers and struts, which follow the hubs but do not spin.
  std::array<gfx::Model, 2> hub_carriers;
  gfx::Model mud_flaps;  ///< They are left off with tarmac tyres.
  /// How far the body is raised on tarmac tyres, and on any others.
  float tarmac_ride_m = 0, loose_ride_m = 0;
  std::array<glm::vec3, 4> hubs;  ///< Front left, front right, rear left, rear right.
  /// These optionally replace `wheel` at each hub. The left ones are stored turned half round.
  std::array<gfx::Model, 4> own_wheels;
  std::vector<Needle> needles;
  /// The steering wheel is drawn from outside too, although the car has a `cockpit`.
  bool shares_steering_wheel = false;
  gfx::Model steering_wheel;            ///< It turns about its local z axis.
  gfx::Model hands;                     ///< They are in the steering wheel's space, with the arms.
  std::optional<DriverRig> driver_rig;  ///< It replaces `hands` on the detailed model.
  glm::mat4 steering_column{1};
  glm::mat4 instruments{1};              ///< A display 2 units wide and 1 tall, facing +z.
  std::optional<glm::mat4> rev_counter;  ///< A dial of radius 1, facing +z.
  /// A 5 x 3 grid of points on the outside of the windscreen, across from -1 to 1 and up from 0 to
  /// 1.
  std::array<glm::vec3, 15> windscreen{};
  std::vector<Aerial> aerials;
  glm::vec3 eye{};
  std::optional<glm::vec3> bonnet_eye, bumper_eye;
  /// The shadow's outline in x and z. If it is empty, a rounded box is used.
  std::vector<glm::vec2> outline;
  glm::vec3 exhaust{};
  std::optional<glm::vec3> second_exhaust;
  glm::vec3 paint_colour{0.8F};          ///< The colour of the fragments that a crash throws.
  std::vector<glm::vec3> glass_colours;  ///< They optionally tint the chips of a broken window.
  /// The cockpit model's own rev lights, with none of them lit, then one, and so on.
  std::vector<gfx::Model> rev_lights;
  /// Its own gear indicator, showing reverse, then neutral, then each forward gear.
  std::vector<gfx::Model> gear_digits;
};

}  // namespace hairpin::content
