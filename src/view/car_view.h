#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <array>

#include "content/damage.h"
#include "content/route.h"
#include "content/surface.h"

namespace hairpin {

struct WheelView {
  bool touching = false;
  Surface surface = Surface::gravel;
  float turned_rad = 0;  ///< How far it has rolled forwards, within one turn.
  float speed_m_per_s = 0;
  float slip_m_per_s = 0;
  float travel_m = 0;  ///< Up into its arch.
};

/// What can be seen and heard of one car. In its own space x is to the right, y up and -z ahead.
struct CarView {
  /// The share of the simulation's lean that is drawn: all of it would bury the sills.
  static constexpr float shown_lean = 0.6F;
  glm::vec3 position{};  ///< The middle of its box, whose floor is where the tyres meet the ground.
  glm::quat orientation{1, 0, 0, 0};
  glm::vec3 half_size_m{};
  float stilts_m = 0;  ///< How far monster wheels hold the body above the box's middle.
  bool shiny = false;
  Tyre tyre = Tyre::dry_gravel;
  glm::vec3 velocity{};
  float lean_pitch_rad = 0;         ///< Of the body on its wheels; nose up is positive.
  float lean_roll_rad = 0;          ///< Roof to the left is positive.
  float wheel_angle_rad = 0;        ///< Left is positive.
  std::array<WheelView, 4> wheels;  ///< Front left, front right, rear left, rear right.
  bool loose = false;               ///< Tumbling.
  float sun = 1;                    ///< The light on the ground under it, from 0 in shade to 1.

  float throttle = 0, brake = 0, handbrake = 0;
  float firing = 0;    ///< The throttle that the limiter, a shift and a misfire let through.
  float steering = 0;  ///< The share of full lock; left is positive.
  int gear = 0;        ///< -1 is reverse and 0 neutral.
  float rpm = 0;
  float speedometer_km_per_h = 0;

  float at_m = 0;                                     ///< Along the route.
  float progress = 0;                                 ///< The share of the race that it has driven.
  BoundedList<std::int32_t, max_splits> split_steps;  ///< Since the go, at each line passed.
  bool finished = false;
  bool wrong_way = false;
  float fade = 0;      ///< Of a recovery: 1 is black.
  int recoveries = 0;  ///< When this changes the car has jumped.
  Damage damage;

  [[nodiscard]] glm::vec3 forward() const { return orientation * glm::vec3(0, 0, -1); }
  [[nodiscard]] glm::vec3 up() const { return orientation * glm::vec3(0, 1, 0); }
  /// The body's, with its lean.
  [[nodiscard]] glm::quat leaning() const {
    return orientation * glm::quat(glm::vec3(lean_pitch_rad, 0, lean_roll_rad) * shown_lean);
  }
  [[nodiscard]] glm::vec3 to_world(glm::vec3 own) const { return position + orientation * own; }
};

inline constexpr float limiter_rpm = 6500;
inline constexpr float dial_top_rpm = 8000;  ///< Where a rev counter's scale ends.
inline constexpr float wheel_radius_m = 0.32F;

/// The car `share` of the way through a step.
[[nodiscard]] CarView between(const CarView& before, const CarView& after, float share);

}  // namespace hairpin
